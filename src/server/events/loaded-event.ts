import type { EventEntry, EventFact } from "../../event/entries.ts";
import { type ClubEvent, ORGANISER } from "../../event/event.ts";
import { extendEvent, openEvent } from "../../event/fold.ts";
import type { Subscription } from "../rooms/keys.ts";
import type { Command, LoadedRoom } from "../rooms/loaded-room.ts";
import type { LogCache, LogKind } from "../rooms/log-cache.ts";

/** All that is secret about an event. */
interface EventKeys {
  /** The hash of the organiser's token, and then each entrant's. Empty for an entrant who has none. */
  readonly players: readonly string[];
  /** The hash of the latest sign-up link's invite. */
  readonly invite: string;
  /** Its hashes under the organiser's earlier tokens. A link that has been posted goes on working. */
  readonly earlierInvites: readonly string[];
  readonly secret: string;
  /** The store's generation when the secret was made. */
  readonly generation: string;
  /** The store's generation when the event was last known to be in step with all of its rooms. */
  readonly inStep: string;
}

/** One person's. Each match's room starts with its entrants'. */
interface Devices {
  readonly subscriptions: readonly Subscription[];
  readonly changes: number;
}

/** An entry, with what is stored beside it and shown to nobody. `keys` has those that change. */
export interface EventChange {
  readonly entry: EventEntry;
  readonly command?: Command;
  readonly keys?: Partial<EventKeys> & { readonly devices?: Readonly<Record<number, Devices>> };
}

export interface LoadedEvent extends Pick<LoadedRoom, "size" | "commands"> {
  readonly event: ClubEvent;
  readonly keys: EventKeys;
  readonly devices: Readonly<Record<number, Devices>>;
  /** The matches whose rooms may have yet to be made, called off or given new tokens. It changes in place. */
  readonly pending: Set<number>;
}

export type EventCache = LogCache<LoadedEvent, EventChange>;

const NO_KEYS: EventKeys = { players: [], invite: "", earlierInvites: [], secret: "", generation: "", inStep: "" };

/** The matches whose rooms a fact leaves work for. */
export function matchesTouched({ matches }: ClubEvent, fact: EventFact): number[] {
  switch (fact.type) {
    case "opened":
      return fact.room ? [fact.match] : [];
    case "decided":
      return fact.seen === undefined && matches[fact.match]?.room ? [fact.match] : [];
    case "voided":
      return matches[fact.match]?.room ? [fact.match] : [];
    case "reissued":
      // The latest first, since those are being played.
      return matches
        .flatMap(({ id, room, entrants }) => (room && [ORGANISER, ...entrants].includes(fact.entrant) ? id : []))
        .reverse();
    default:
      return [];
  }
}

export const EVENT_LOG: LogKind<LoadedEvent, EventChange> = {
  add(before, { entry, command, keys: { devices, ...keys } = {} }, row) {
    const event = before ? extendEvent(before.event, [entry]) : openEvent([entry]);
    const { commands = new Map(), pending = new Set<number>(), size = 0 } = before ?? {};
    if (command) commands.set(command.name, { number: entry.number, content: command.content });
    // A row keeps its time to wake until some process has done all that it asks.
    const touched = row.wake_at === null ? [] : entry.facts.flatMap((fact) => matchesTouched(event, fact));
    for (const match of touched) pending.add(match);
    return {
      event,
      keys: { ...(before?.keys ?? NO_KEYS), ...keys },
      devices: devices ? { ...before?.devices, ...devices } : (before?.devices ?? {}),
      size: size + row.size,
      commands,
      pending,
    };
  },
  stateOf: ({ event }) => event,
  refusals: { missing: "no-such-event", deleted: "event-deleted", damaged: "event-damaged" },
};
