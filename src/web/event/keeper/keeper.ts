import type { EventAction } from "../../../event/actions.ts";
import type { EventEntry } from "../../../event/entries.ts";
import type { ClubEvent } from "../../../event/event.ts";
import type { ServerInfo } from "../../../room/wire.ts";
import { bilingual } from "../../../text/language.ts";
import type { Reply } from "../../room/client/api.ts";
import type { Snapshot, Snapshots } from "../../room/client/snapshots.ts";

export interface LoadedEvent {
  readonly event: ClubEvent;
  readonly entries: readonly EventEntry[];
  /** Undefined for an event that this browser keeps. */
  readonly server?: ServerInfo;
}

export type EventSnapshot = Snapshot<LoadedEvent>;

export const TOO_NEW = bilingual(
  "この大会は、新しい版のMogisenで記録されています。Mogisenのタブをすべて閉じて、開き直してください。",
  "A newer version of Mogisen wrote this event. Close every Mogisen tab, and open it again.",
);

/** Whoever holds an event's log: the server, or the organiser's own browser. The screens know only this. */
export interface EventKeeper extends Pick<Snapshots<LoadedEvent>, "snapshot" | "subscribe"> {
  /** Whether a refusal is for the page to tell of. If not, the outbox keeps it. */
  readonly isInView: boolean;
  /** Keeps the snapshot up to date until `signal` is aborted. */
  watch(signal: AbortSignal): void;
  /** Resolves once the snapshot shows the action, or it has been refused. */
  act(action: EventAction): Promise<Reply<unknown>>;
}
