import { setImmediate } from "node:timers/promises";
import { type EventMatch, entrantOf, isCalledOff, ORGANISER, reissuesOf } from "../../event/event.ts";
import { looksBetween, termsBetween } from "../../event/match-terms.ts";
import type { Score } from "../../event/terms.ts";
import type { Room } from "../../room/room.ts";
import { rulingOf } from "../../room/ruling.ts";
import { itemAt } from "../../rules/result.ts";
import { type Log, roomTag } from "../log.ts";
import { fromRow, isIntact } from "../rooms/loaded-room.ts";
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
  readonly log: Log;
}

function scoreOf(state: Room["state"]): Score | null {
  if (!state?.outcome) return null;
  const [winner] = state.outcome.winners;
  return winner === undefined ? "draw" : winner === 0 ? "first" : "second";
}

/** A match's players, in its room's order. */
const hashesFor = ({ keys }: LoadedEvent, { entrants }: EventMatch): string[] =>
  [ORGANISER, ...entrants].map((person) => keys.players[person] ?? "");

/**
 * Keeps an event and its rooms in step. The two are separate logs, so the entry that leaves work for the other side
 * also stores a time to wake. Each step here can be taken twice, or by two processes at once, and happens once.
 */
export class MatchRooms {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Does what an event's entries have left to do in its rooms. It throws unless all is done. */
  async attend(id: string, signal: AbortSignal): Promise<void> {
    const { eventCache, events } = this.#parts;
    const first = await eventCache.read(id);
    if (!first.ok) return;
    if (events.wasRestored(first.value)) {
      for (const { id: match, room } of first.value.event.matches) {
        if (!room) continue;
        signal.throwIfAborted();
        await this.report(room, true);
        const read = await eventCache.read(id);
        if (read.ok) await this.#attendTo(read.value, match);
      }
      await events.markInStep(id);
    }
    // Reading it again each time finds what another process has voided meanwhile.
    for (let read = await eventCache.read(id); read.ok; read = await eventCache.read(id)) {
      const { pending } = read.value;
      const [match] = pending;
      if (match === undefined) return;
      signal.throwIfAborted();
      pending.delete(match);
      await this.#attendTo(read.value, match).catch((error) => {
        pending.add(match);
        throw error;
      });
    }
  }

  /** Tells a room's event how it stands, and again if the room has moved on before that was stored. */
  async report(id: string, restored = false): Promise<void> {
    const { cache, events, rooms } = this.#parts;
    for (let told: number | undefined; ; ) {
      const read = await cache.read(id);
      if (!read.ok && read.refusal.why.code === "room-deleted") return this.#reportDeletion(id);
      const link = read.ok && read.value.room.organiser?.event;
      if (!link || read.value.room.length === told) return;
      const { length, state, calledOff } = read.value.room;
      const report = {
        match: link.match,
        room: id,
        length,
        started: state !== null,
        score: scoreOf(state),
        ruling: rulingOf(read.value.room),
        calledOff,
        restored,
      };
      // The read may have waited for a move, whose answer leaves first.
      await setImmediate();
      const reported = await events.report(link.id, report);
      if (!reported.ok) return;
      // A restore can leave a room that its event never heard of.
      if (reported.value.event.matches[link.match]?.room !== id) return void (await rooms.callOff(id));
      told = length;
    }
  }

  async #reportDeletion(room: string): Promise<void> {
    const { store, events } = this.#parts;
    const last = await store.lastRow(room);
    const fact = last && isIntact(last) ? fromRow(last).entry.facts.at(-1) : undefined;
    if (fact?.type === "deleted" && fact.event) await events.reportDeletion(fact.event.id, fact.event.match, room);
  }

  async #attendTo(loaded: LoadedEvent, id: number): Promise<void> {
    const { store, rooms } = this.#parts;
    const match = itemAt(loaded.event.matches, id);
    const { room, entrants } = match;
    if (!room) return;
    const [isMade] = await store.outline(room, 0, 1);
    if (!isMade && !match.voided && !match.result) await this.#make(loaded, { ...match, room });
    if (isCalledOff(match)) await rooms.callOff(room);
    // Also just after making it, since another process may have been first, with older tokens.
    if ([ORGANISER, ...entrants].some((person) => reissuesOf(loaded.event, person) > 0))
      await rooms.rekey(room, hashesFor(loaded, match));
  }

  async #make(loaded: LoadedEvent, match: EventMatch & { room: string }): Promise<void> {
    const { event, devices } = loaded;
    const { id, room, entrants } = match;
    const characters = entrants.map((entrant) => entrantOf(event, entrant));
    const organiserSeats = characters.flatMap(({ organises }, seat) => (organises ? seat : []));
    const made = await this.#parts.rooms.createForEvent(
      room,
      {
        rules: event.terms.rules,
        terms: termsBetween(
          event.terms,
          characters.map(({ fighter }) => fighter),
        ),
        looks: looksBetween(event, entrants),
        event: {
          id: event.id,
          name: event.terms.name,
          match: id,
          ...(organiserSeats.length > 0 && { organiserSeats }),
        },
      },
      {
        players: hashesFor(loaded, match),
        subscriptions: entrants.flatMap((entrant, seat) =>
          (devices[entrant]?.subscriptions ?? []).map((device) => ({ ...device, player: seat + 1 })),
        ),
      },
    );
    if (!made.ok)
      this.#parts.log.error({ room: roomTag(room), code: made.refusal.why.code }, "a match's room could not be made");
  }
}
