import { setImmediate } from "node:timers/promises";
import { type EventMatch, entrantOf, isCalledOff, ORGANISER } from "../../event/event.ts";
import { termsBetween } from "../../event/match-terms.ts";
import type { Room } from "../../room/room.ts";
import { type Log, roomTag } from "../log.ts";
import type { RoomCache } from "../rooms/room-cache.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { Store } from "../store/store.ts";
import type { Events } from "./events.ts";
import type { EventCache, LoadedEvent } from "./loaded-event.ts";

interface Parts {
  readonly store: Store;
  readonly eventCache: EventCache;
  readonly events: Events;
  readonly cache: RoomCache;
  readonly rooms: Rooms;
  readonly generation: string;
  readonly log: Log;
}

/**
 * Keeps an event and its rooms in step. The two are separate logs, so the entry that leaves work for the other side
 * also stores a time to wake. Each step here can be taken twice, or by two processes at once, and happens once.
 */
export class MatchRooms {
  readonly #parts: Parts;
  /** The rooms that this process knows to be called off, by event. */
  readonly #calledOff = new WeakMap<LoadedEvent["commands"], Set<string>>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** A backup may have caught an event and its rooms at different moments. */
  wasRestored({ keys }: LoadedEvent): boolean {
    return keys.generation !== this.#parts.generation;
  }

  /** Makes the rooms of the open matches, and calls off those that no longer count. */
  async attend(id: string): Promise<void> {
    const { store, eventCache, rooms } = this.#parts;
    const read = await eventCache.read(id);
    if (!read.ok) return;
    const { matches } = read.value.event;
    const done = this.#calledOff.get(read.value.commands) ?? new Set();
    this.#calledOff.set(read.value.commands, done);
    for (const { room } of matches.filter(isCalledOff)) {
      if (room && !done.has(room) && (await rooms.callOff(room)).ok) done.add(room);
    }
    const open = matches.flatMap((match) =>
      match.room && !match.voided && !match.result ? { ...match, room: match.room } : [],
    );
    const made = new Set(await store.roomsHaving(open.map(({ room }) => ({ room, number: 0 }))));
    for (const match of open.filter(({ room }) => !made.has(room))) {
      await this.#make(read.value, match);
      await setImmediate();
    }
    for (const room of this.wasRestored(read.value) ? made : []) {
      const found = await this.#parts.cache.read(room);
      if (found.ok) await this.report(found.value.room);
    }
  }

  /** Tells a room's event how it stands. */
  async report({ id: room, organiser, length, state }: Room): Promise<void> {
    if (!organiser?.event) return;
    const [winner] = state?.outcome?.winners ?? [];
    const score = state?.outcome ? (winner === undefined ? "draw" : winner === 0 ? "first" : "second") : null;
    await this.#parts.events.report(organiser.event.id, {
      match: organiser.event.match,
      room,
      length,
      started: state !== null,
      score,
    });
  }

  async #make({ event, keys }: LoadedEvent, { id, room, entrants }: EventMatch & { room: string }): Promise<void> {
    const characters = entrants.map((entrant) => entrantOf(event, entrant));
    const people = [ORGANISER, ...entrants];
    const made = await this.#parts.rooms.createForEvent(
      room,
      {
        rules: event.terms.rules,
        terms: termsBetween(
          event.terms,
          characters.map(({ fighter }) => fighter),
        ),
        looks: characters.map(({ look }) => look),
        event: { id: event.id, name: event.terms.name, match: id },
      },
      {
        players: people.map((person) => keys.players[person] ?? ""),
        subscriptions: keys.subscriptions.flatMap((device) =>
          entrants.includes(device.player) ? { ...device, player: people.indexOf(device.player) } : [],
        ),
      },
    );
    if (!made.ok)
      this.#parts.log.error({ room: roomTag(room), code: made.refusal.why.code }, "a match's room could not be made");
  }
}
