import type { Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { accept } from "../../rules/result.ts";
import type { EntryRow } from "../store/database.ts";
import type { Store } from "../store/store.ts";
import { drained, type Feed } from "./feed.ts";
import { isErased, isIntact } from "./loaded-room.ts";
import { type Answer, deny } from "./log-cache.ts";
import { ROOM_LOG } from "./room-cache.ts";

export interface Cursor {
  readonly length: number;
  readonly updatedAt: number;
}

interface Reader {
  readonly room: string;
  readonly feed: Feed;
  /** The number of the entry that it needs next. */
  next: number;
  /** While it reads from the store at its own pace, new entries only set `missed`. */
  catchingUp: boolean;
  missed: boolean;
  ready: boolean;
  gone: boolean;
}

interface Connection {
  ping(now: number): void;
  /** Its buffer was full at the last ping, and has not emptied since. */
  stalled: boolean;
}

/** Each is a write to a socket. A larger audience is told in turns, and other rooms' moves go in between. */
const READERS_AT_ONCE = 12;

/**
 * Sends rooms' entries to those who follow them. A reader holds only its place, so its room need not be in memory, and
 * one that falls behind costs at most a page of rows.
 */
export class Streams {
  readonly #readers = new Map<string, Set<Reader>>();
  readonly #connections = new Map<Writable, Connection>();
  /** The rows that a large audience is being told, by room. */
  readonly #telling = new Map<string, EntryRow[]>();
  readonly #store: Store;
  readonly #now: () => number;
  #closed = false;

  constructor(store: Store, now: () => number) {
    this.#store = store;
    this.#now = now;
  }

  /** Whether a reader at `cursor` saw the same entries as the store has. */
  async isOnCourse(
    room: string,
    { length, updatedAt }: Cursor,
    refusals = ROOM_LOG.refusals,
  ): Promise<Answer<boolean>> {
    const [first] = await this.#store.outline(room, 0, 1);
    if (!first) return deny({ code: refusals.missing });
    if (isErased(first)) return deny({ code: refusals.deleted });
    return accept(length === 0 || (await this.#store.outline(room, length - 1, 1))[0]?.at === updatedAt);
  }

  /** Pings a connection for as long as it is open, and ends it when the server stops. */
  hold(out: Writable, ping: Connection["ping"]): void {
    if (this.#closed || out.destroyed) return void out.destroy();
    this.#connections.set(out, { ping, stalled: false });
    out.on("close", () => this.#connections.delete(out));
  }

  /** Gives the way to stop, which must be called when the feed's connection closes. */
  follow(room: string, feed: Feed, from: number): () => void {
    const reader = { room, feed, next: from, catchingUp: false, missed: false, ready: false, gone: false };
    const readers = this.#readers.get(room) ?? new Set();
    this.#readers.set(room, readers.add(reader));
    this.#catchUp(reader);
    return () => this.#forget(reader);
  }

  /** Call it only for a row that is on disk. */
  publish(row: EntryRow): void {
    const readers = this.#readers.get(row.room);
    const waiting = this.#telling.get(row.room);
    if (waiting) waiting.push(row);
    else if (readers && readers.size > READERS_AT_ONCE) void this.#tellInTurns(row);
    else for (const reader of readers ?? []) this.#tell(reader, row);
  }

  /** Sends what another process has added, with one read for all of the room's readers. */
  async refresh(room: string): Promise<void> {
    const readers = [...(this.#readers.get(room) ?? [])];
    for (const reader of readers) reader.missed = true;
    const from = this.#nextOf(room);
    if (from === undefined) return;
    for await (const rows of this.#store.pages(room, from)) {
      if (!rows.every(isIntact)) return void readers.forEach((reader) => void this.#catchUp(reader));
      for (const row of rows) this.publish(row);
    }
  }

  /** Finds the entries whose notification was lost. */
  async refreshAll(): Promise<void> {
    const wanted = [...this.#readers.keys()].flatMap((room) => {
      const number = this.#nextOf(room);
      return number === undefined ? [] : [{ room, number }];
    });
    for (const room of await this.#store.roomsHaving(wanted)) await this.refresh(room);
  }

  /** Shows each client that its connection lives, and drops those that took nothing since the last ping. */
  ping(): void {
    for (const [out, connection] of this.#connections) {
      if (connection.stalled) out.destroy();
      else if (!out.writableNeedDrain) connection.ping(this.#now());
      else {
        connection.stalled = true;
        drained(out).then(() => Object.assign(connection, { stalled: false }));
      }
    }
  }

  close(): void {
    this.#closed = true;
    for (const out of this.#connections.keys()) out.destroy();
  }

  #tell(reader: Reader, row: EntryRow): void {
    if (reader.next === row.number && !reader.catchingUp && !reader.feed.out.writableNeedDrain) {
      reader.next++;
      reader.feed.entries([row]);
    } else if (reader.next <= row.number) this.#catchUp(reader);
  }

  async #tellInTurns(first: EntryRow): Promise<void> {
    const waiting = [first];
    this.#telling.set(first.room, waiting);
    while (waiting.length > 0) {
      const rows = waiting.splice(0);
      let told = 0;
      for (const reader of [...(this.#readers.get(first.room) ?? [])]) {
        for (const row of rows) if (!reader.gone) this.#tell(reader, row);
        if (++told % READERS_AT_ONCE === 0) await setImmediate();
      }
    }
    this.#telling.delete(first.room);
  }

  #nextOf(room: string): number | undefined {
    const waiting = [...(this.#readers.get(room) ?? [])].filter(({ catchingUp }) => !catchingUp);
    return waiting.length > 0 ? Math.min(...waiting.map(({ next }) => next)) : undefined;
  }

  #forget(reader: Reader): void {
    reader.gone = true;
    const readers = this.#readers.get(reader.room);
    readers?.delete(reader);
    if (readers?.size === 0) this.#readers.delete(reader.room);
  }

  #end(reader: Reader, why: "reset" | "lost"): void {
    if (reader.gone) return;
    this.#forget(reader);
    reader.feed.end(why);
  }

  async #catchUp(reader: Reader): Promise<void> {
    const { room, feed } = reader;
    reader.missed = true;
    if (reader.catchingUp) return;
    reader.catchingUp = true;
    try {
      while (reader.missed) {
        if (feed.out.writableNeedDrain) await drained(feed.out);
        reader.missed = false;
        const rows = await this.#store.page(room, reader.next);
        if (reader.gone) return;
        // Deleted or damaged: the client learns which when it asks for the room again.
        if (!rows.every((row, index) => isIntact(row) && row.number === reader.next + index))
          return this.#end(reader, "reset");
        reader.next += rows.length;
        reader.missed ||= rows.length > 0;
        if (rows.length > 0) feed.entries(rows);
      }
      if (!reader.ready) feed.ready(this.#now());
      reader.ready = true;
    } catch {
      // The store is away.
      this.#end(reader, "lost");
    }
    reader.catchingUp = false;
  }
}
