import type { EventEntry } from "../../event/entries.ts";
import type { ClubEvent } from "../../event/event.ts";
import { extendEvent, openEvent } from "../../event/fold.ts";
import type { Subscription } from "../rooms/keys.ts";
import type { Command, LoadedRoom } from "../rooms/loaded-room.ts";
import type { LogCache, LogKind } from "../rooms/log-cache.ts";

/** All that is secret about an event. */
export interface EventKeys {
  /** The hash of the organiser's token, and then each entrant's. Empty for an entrant who has none. */
  readonly players: readonly string[];
  /** The hash of the latest sign-up link's invite. */
  readonly invite: string;
  readonly secret: string;
  /** The store's generation when the secret was made. */
  readonly generation: string;
  /** Each match's room starts with its entrants'. */
  readonly subscriptions: readonly Subscription[];
}

/** An entry, with what is stored beside it and shown to nobody. `keys` has those that change. */
export interface EventChange {
  readonly entry: EventEntry;
  readonly command?: Command;
  readonly keys?: Partial<EventKeys>;
}

export interface LoadedEvent extends Pick<LoadedRoom, "size" | "commands"> {
  event: ClubEvent;
  keys: EventKeys;
}

export type EventCache = LogCache<LoadedEvent, EventChange>;

export const NO_KEYS: EventKeys = { players: [], invite: "", secret: "", generation: "", subscriptions: [] };

export const EVENT_LOG: LogKind<LoadedEvent, EventChange> = {
  add(before, { entry, command, keys }, size) {
    const event = before ? extendEvent(before.event, [entry]) : openEvent([entry]);
    const commands = before?.commands ?? new Map();
    if (command) commands.set(command.name, { number: entry.number, content: command.content });
    return { event, keys: { ...(before?.keys ?? NO_KEYS), ...keys }, size: (before?.size ?? 0) + size, commands };
  },
  stateOf: ({ event }) => event,
  refusals: { missing: "no-such-event", deleted: "event-deleted", damaged: "event-damaged" },
};
