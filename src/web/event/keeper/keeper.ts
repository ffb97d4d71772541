import type { EventAction } from "../../../event/actions.ts";
import type { EventEntry } from "../../../event/entries.ts";
import type { ClubEvent } from "../../../event/event.ts";
import type { ServerInfo } from "../../../room/wire.ts";
import { bilingual } from "../../../text/language.ts";
import type { Failure, Reply } from "../../room/client/api.ts";

export interface LoadedEvent {
  readonly event: ClubEvent;
  readonly entries: readonly EventEntry[];
  /** Undefined for an event that this browser keeps. */
  readonly server?: ServerInfo;
}

export interface EventSnapshot {
  readonly loaded?: LoadedEvent;
  /** "live" only once every entry so far has arrived. */
  readonly connection: "connecting" | "live" | "lost";
  /** The keeper's time at a recent word, which is what deadlines go by. */
  readonly now: number;
  /** Why the event could not be had, the last time it was asked for. */
  readonly failure?: Failure;
}

export const TOO_NEW = bilingual(
  "この大会は、新しい版のMogisenで記録されています。Mogisenのタブをすべて閉じて、開き直してください。",
  "A newer version of Mogisen wrote this event. Close every Mogisen tab, and open it again.",
);

/** Whoever holds an event's log: the server, or the organiser's own browser. The screens know only this. */
export abstract class EventKeeper {
  readonly #listeners = new Set<() => void>();
  #snapshot: EventSnapshot = { connection: "connecting", now: 0 };

  readonly snapshot = (): EventSnapshot => this.#snapshot;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Keeps the snapshot up to date until `signal` is aborted. */
  abstract follow(signal: AbortSignal): void;

  /** Resolves once the snapshot shows the action, or it has been refused. */
  abstract act(action: EventAction): Promise<Reply<unknown>>;

  protected update(change: Partial<EventSnapshot>): void {
    this.#snapshot = { ...this.#snapshot, ...change };
    for (const listener of this.#listeners) listener();
  }
}
