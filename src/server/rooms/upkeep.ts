import { EVENT_ID } from "../../event/wire.ts";
import type { Bots } from "../bots/bots.ts";
import type { MatchRooms } from "../events/match-rooms.ts";
import { type Log, roomTag, safely } from "../log.ts";
import type { Store } from "../store/store.ts";
import { botTask, needsUpkeep, wasRestored } from "./due.ts";
import type { LoadedRoom } from "./loaded-room.ts";
import type { RoomCache } from "./room-cache.ts";
import type { Rooms } from "./rooms.ts";

interface Parts {
  readonly store: Store;
  readonly cache: RoomCache;
  readonly rooms: Rooms;
  readonly matchRooms: MatchRooms;
  readonly bots: Bots;
  readonly log: Log;
  readonly generation: string;
  readonly signal: AbortSignal;
  now(): number;
}

/**
 * Does what rooms need with nobody acting: the agreed start, bots' moves, new dice after a restore, and keeping in
 * step with their events. Several processes may try the same step at once. It answers one request, so only the first
 * is stored.
 */
export class Upkeep {
  readonly #parts: Parts;
  readonly #running = new Map<string, Promise<unknown>>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Call it whenever a room is loaded or grows. */
  consider(loaded: LoadedRoom): void {
    if (this.#needsUpkeep(loaded) || botTask(loaded)) this.#inTurn(loaded.room.id, () => this.#step(loaded.room.id));
  }

  /** Call it when an event leaves work for its rooms, or a room has news for its event. */
  keepInStep(id: string): void {
    this.#inTurn(id, () => this.#keepInStep(id));
  }

  /** Picks up what is due by the clock, and what a process that has since stopped left undone. */
  async wakeDue(): Promise<void> {
    const { store, now } = this.#parts;
    const time = now();
    for (const id of await store.roomsDue(time)) {
      if (this.#running.has(id)) continue;
      this.#inTurn(id, async () => {
        if (!EVENT_ID.test(id)) await this.#step(id);
        await this.#keepInStep(id);
        await store.clearDue(id, time);
      });
    }
  }

  async settled(): Promise<void> {
    // A room's last step may leave one for its event.
    while (this.#running.size > 0) await Promise.all(this.#running.values());
  }

  #inTurn(id: string, work: () => Promise<void>): void {
    const { log, signal } = this.#parts;
    const run: Promise<unknown> = (this.#running.get(id) ?? Promise.resolve())
      .then(() => (signal.aborted ? undefined : work()))
      .catch((error) => signal.aborted || log.warn({ room: roomTag(id), error: safely(error) }, "upkeep failed"))
      .finally(() => this.#running.get(id) === run && this.#running.delete(id));
    this.#running.set(id, run);
  }

  async #keepInStep(id: string): Promise<void> {
    const { matchRooms, signal } = this.#parts;
    await (EVENT_ID.test(id) ? matchRooms.attend(id, signal) : matchRooms.report(id));
  }

  #needsUpkeep(loaded: LoadedRoom): boolean {
    const { generation, now } = this.#parts;
    return wasRestored(loaded, generation) || needsUpkeep(loaded, now());
  }

  /** One entry at most. Writing it brings the room back to `consider`. */
  async #step(id: string): Promise<void> {
    const { cache, rooms, bots, log } = this.#parts;
    const read = await cache.read(id);
    if (!read.ok) return;
    const task = botTask(read.value);
    if (this.#needsUpkeep(read.value)) await rooms.upkeep(id);
    else if (task) {
      const { command, failed } = await bots.decide(task);
      if (failed) log.error({ room: roomTag(id), bot: task.bot }, "a bot failed, and plays a random move");
      await rooms.playBot(id, task.request, command);
    }
  }
}
