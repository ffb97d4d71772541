import type { Writable } from "node:stream";
import { cursorOf } from "../../room/wire.ts";
import { accept } from "../../rules/result.ts";
import type { EntryRow } from "../store/database.ts";
import type { Store } from "../store/store.ts";
import { isErased, isIntact } from "./loaded-room.ts";
import { type Answer, deny } from "./room-cache.ts";

export interface Cursor {
  readonly length: number;
  readonly updatedAt: number;
}

interface Reader {
  readonly room: string;
  readonly out: Writable;
  /** The number of the entry that it needs next. */
  next: number;
  /** While it reads from the store at its own pace, new entries only set `missed`. */
  catchingUp: boolean;
  missed: boolean;
  ready: boolean;
  /** Its buffer was full at the last ping, and has not emptied since. */
  stalled: boolean;
}

const RESET = "event: reset\ndata: {}\n\n";

const frameOf = ({ number, at, body }: EntryRow): string =>
  `id: ${cursorOf({ length: number + 1, updatedAt: at })}\ndata: ${body}\n\n`;

const drained = (out: Writable) =>
  new Promise<void>((resolve) => {
    const done = () => {
      out.off("drain", done).off("close", done);
      resolve();
    };
    out.on("drain", done).on("close", done);
  });

/**
 * Server-sent events. A reader holds only its place, so its room need not be in memory, and one that falls behind
 * costs at most a page of rows.
 */
export class Streams {
  readonly #readers = new Map<string, Set<Reader>>();
  readonly #store: Store;
  readonly #now: () => number;
  #closed = false;

  constructor(store: Store, now: () => number) {
    this.#store = store;
    this.#now = now;
  }

  /** Whether a reader at `cursor` saw the same entries as the store has. */
  async isOnCourse(room: string, { length, updatedAt }: Cursor): Promise<Answer<boolean>> {
    const [first] = await this.#store.outline(room, 0, 1);
    if (!first) return deny({ code: "no-such-room" });
    if (isErased(first)) return deny({ code: "room-deleted" });
    return accept(length === 0 || (await this.#store.outline(room, length - 1, 1))[0]?.at === updatedAt);
  }

  open(room: string, out: Writable, from: number | "reset"): void {
    if (from === "reset" || this.#closed || out.destroyed) return void out.end(from === "reset" ? RESET : "");
    const reader = { room, out, next: from, catchingUp: false, missed: false, ready: false, stalled: false };
    const readers = this.#readers.get(room) ?? new Set();
    this.#readers.set(room, readers.add(reader));
    out.on("close", () => this.#forget(reader));
    this.#catchUp(reader);
  }

  /** Call it only for a row that is on disk. */
  publish(row: EntryRow): void {
    let frame: string | undefined;
    for (const reader of this.#readers.get(row.room) ?? []) {
      if (reader.next === row.number && !reader.catchingUp && !reader.out.writableNeedDrain) {
        frame ??= frameOf(row);
        reader.next++;
        reader.out.write(frame);
      } else if (reader.next <= row.number) this.#catchUp(reader);
    }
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
    const frame = this.#signal("ping");
    for (const reader of this.#all()) {
      if (reader.stalled) reader.out.destroy();
      else if (reader.out.writableNeedDrain) reader.stalled = true;
      else reader.out.write(frame);
      if (reader.stalled) reader.out.once("drain", () => Object.assign(reader, { stalled: false }));
    }
  }

  close(): void {
    this.#closed = true;
    for (const { out } of this.#all()) out.destroy();
  }

  #all(): Reader[] {
    return [...this.#readers.values()].flatMap((readers) => [...readers]);
  }

  #nextOf(room: string): number | undefined {
    const waiting = [...(this.#readers.get(room) ?? [])].filter(({ catchingUp }) => !catchingUp);
    return waiting.length > 0 ? Math.min(...waiting.map(({ next }) => next)) : undefined;
  }

  #signal(event: "ready" | "ping"): string {
    return `event: ${event}\ndata: ${JSON.stringify({ now: this.#now() })}\n\n`;
  }

  #forget(reader: Reader): void {
    const readers = this.#readers.get(reader.room);
    readers?.delete(reader);
    if (readers?.size === 0) this.#readers.delete(reader.room);
  }

  async #catchUp(reader: Reader): Promise<void> {
    const { room, out } = reader;
    reader.missed = true;
    if (reader.catchingUp) return;
    reader.catchingUp = true;
    try {
      while (reader.missed && !out.destroyed) {
        if (out.writableNeedDrain) await drained(out);
        reader.missed = false;
        const rows = await this.#store.page(room, reader.next);
        if (!rows.every((row, index) => isIntact(row) && row.number === reader.next + index)) {
          // Deleted or damaged: the client learns which when it asks for the room again.
          this.#forget(reader);
          return void out.end(RESET);
        }
        reader.next += rows.length;
        reader.missed ||= rows.length > 0;
        if (rows.length > 0) out.write(rows.map(frameOf).join(""));
      }
      if (!reader.ready) out.write(this.#signal("ready"));
      reader.ready = true;
    } catch {
      // The store is away. The client reconnects by itself, from its last entry.
      out.destroy();
    }
    reader.catchingUp = false;
  }
}
