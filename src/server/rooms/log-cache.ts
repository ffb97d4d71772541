import { setImmediate } from "node:timers/promises";
import type { Match } from "../../match/match.ts";
import type { ActionRefusal, ServerRefusal } from "../../room/refusals.ts";
import { accept, type Refused, type Result, refuse } from "../../rules/result.ts";
import { type Log, roomTag, safely } from "../log.ts";
import { type EntryRow, StoreError } from "../store/database.ts";
import type { Store } from "../store/store.ts";
import { type Command, fromRow, isErased, isIntact, type Stored, toRow } from "./loaded-room.ts";
import { timeSlices } from "./time-slices.ts";

/** A refusal, with the match that its message may speak of. */
export interface Denial {
  readonly why: ActionRefusal;
  readonly match?: Match | null;
}

export type Answer<Value> = Result<Value, Denial>;

export const deny = (why: ServerRefusal): Refused<Denial> => refuse({ why });

export type Write<Change> = Change & {
  readonly wakeAt: number | null;
  /** Must be stored before this entry is. */
  readonly first?: EntryRow;
  /** The decider has more to do once this is stored. */
  readonly andThen?: boolean;
  /** Present while the entry is still being decided. What it gives is laid over this. */
  readonly resume?: () => Write<Change>;
};

/** Says what to write, or null if there is nothing to. It is asked again whenever the room turns out to have grown. */
export type Decider<Loaded, Change> = (loaded: Loaded) => Answer<Write<Change> | null>;

/** What differs between a room's log and an event's. */
export interface LogKind<Loaded, Change> {
  /** `before` must not be used again. */
  add(before: Loaded | undefined, change: Change, row: Pick<EntryRow, "size" | "wake_at">): Loaded;
  stateOf(loaded: Loaded): { readonly length: number; readonly deleted: boolean };
  readonly refusals: LogRefusals;
}

export interface LogRefusals {
  readonly missing: "no-such-room" | "no-such-event";
  readonly deleted: "room-deleted" | "event-deleted";
  readonly damaged: "room-damaged" | "event-damaged";
}

interface Slot<Loaded> {
  loaded: Loaded | undefined;
  /** Another writer has said that it added to the room. */
  behind: boolean;
  queue: Promise<unknown>;
  queued: number;
  usedAt: number;
}

interface CacheEvents<Loaded, Change> {
  written(loaded: Loaded, change: Change, row: EntryRow): void;
  loaded(loaded: Loaded): void;
}

/** A short room is read back in a millisecond or two, so only a long one is worth holding for long. */
const idleTime = (size: number): number => Math.min(15 * 60_000, 2000 + size / 10);
/** Stored characters. A room takes a few times that in memory. */
const MAX_HELD_SIZE = 64_000_000;

/**
 * The rooms, or the events, in memory, and the only way to write to one. The queue for each room merely saves wasted work: what
 * keeps writers apart is the store's key.
 */
export class LogCache<Loaded extends { readonly size: number }, Change extends Stored> {
  readonly #kind: LogKind<Loaded, Change>;
  readonly #slots = new Map<string, Slot<Loaded>>();
  readonly #store: Store;
  readonly #log: Log;
  readonly #now: () => number;
  readonly #events: CacheEvents<Loaded, Change>;

  constructor(
    kind: LogKind<Loaded, Change>,
    store: Store,
    log: Log,
    now: () => number,
    events: CacheEvents<Loaded, Change>,
  ) {
    this.#kind = kind;
    this.#store = store;
    this.#log = log;
    this.#now = now;
    this.#events = events;
  }

  get held(): number {
    return this.#slots.size;
  }

  /** The room as the store has it now. */
  read(id: string): Promise<Answer<Loaded>> {
    return this.#inTurn(id, (slot) => this.#current(id, slot, slot.behind || this.#store.peers !== undefined));
  }

  /** Of a deleted log only its last entry is left, which is enough to answer the request that deleted it once more. */
  async deletionBy(id: string, command: Command, refused: Refused<Denial>): Promise<Answer<number>> {
    const row = refused.refusal.why.code === this.#kind.refusals.deleted ? await this.#store.lastRow(id) : undefined;
    const last = row && isIntact(row) ? fromRow<Change>(row) : undefined;
    const isSame = last?.command?.name === command.name && last.command.content === command.content;
    return isSame ? accept(last.entry.number) : refused;
  }

  /** Does nothing to a room that already exists. */
  create(id: string, write: Write<Change>): Promise<Answer<Loaded>> {
    return this.#inTurn(id, async (slot) => {
      const created = slot.loaded ? undefined : await this.#write(id, slot, write);
      return created ? accept(created) : this.#current(id, slot, true);
    });
  }

  change(id: string, decide: Decider<Loaded, Change>): Promise<Answer<Loaded>> {
    return this.#inTurn(id, async (slot) => {
      let mayBeBehind = this.#store.peers !== undefined && slot.loaded !== undefined;
      let current = await this.#current(id, slot, slot.behind);
      while (current.ok) {
        const decided = decide(current.value);
        if (decided.ok && decided.value) {
          const written = await this.#write(id, slot, decided.value);
          if (written && !decided.value.andThen) return accept(written);
        } else if (!mayBeBehind) {
          return decided.ok ? current : decided;
        }
        // Either the number was taken, or the answer may have rested on a room that has since grown.
        mayBeBehind = false;
        current = await this.#current(id, slot, true);
      }
      return current;
    });
  }

  markBehind(id: string): void {
    const slot = this.#slots.get(id);
    if (slot) slot.behind = true;
  }

  /** Lets go of idle rooms, and of the longest unused while too much is held. */
  evict(): void {
    let size = 0;
    const now = this.#now();
    for (const [id, slot] of [...this.#slots].reverse()) {
      const own = slot.loaded?.size ?? 0;
      size += own;
      if (slot.queued === 0 && (now - slot.usedAt > idleTime(own) || size > MAX_HELD_SIZE)) this.#slots.delete(id);
    }
  }

  #inTurn<Value>(id: string, work: (slot: Slot<Loaded>) => Promise<Value>): Promise<Value> {
    const slot = this.#slots.get(id) ?? {
      loaded: undefined,
      behind: false,
      queue: Promise.resolve(),
      queued: 0,
      usedAt: 0,
    };
    // Inserting it anew keeps the map in order of use.
    this.#slots.delete(id);
    this.#slots.set(id, slot);
    slot.usedAt = this.#now();
    slot.queued++;
    const leave = () => {
      if (--slot.queued === 0 && !slot.loaded) this.#slots.delete(id);
    };
    const result = slot.queue.then(() => work(slot));
    slot.queue = result.then(leave, leave);
    return result;
  }

  async #current(id: string, slot: Slot<Loaded>, catchUp: boolean): Promise<Answer<Loaded>> {
    const held = slot.loaded;
    if (!held || catchUp) {
      slot.behind = false;
      const fault = await this.#catchUp(id, slot);
      if (fault) slot.loaded = undefined;
      if (fault) return deny(fault);
    }
    if (!slot.loaded) return deny({ code: this.#kind.refusals.missing });
    if (this.#kind.stateOf(slot.loaded).deleted) return deny({ code: this.#kind.refusals.deleted });
    if (!held) this.#events.loaded(slot.loaded);
    return accept(slot.loaded);
  }

  async #catchUp(id: string, slot: Slot<Loaded>): Promise<ServerRefusal | undefined> {
    let { loaded } = slot;
    const lengthSoFar = () => (loaded ? this.#kind.stateOf(loaded).length : 0);
    try {
      for await (const rows of this.#store.pages(id, lengthSoFar())) {
        if (rows.some(isErased)) return { code: this.#kind.refusals.deleted };
        const wantsPause = timeSlices();
        for (const row of rows) {
          loaded = this.#kind.add(loaded, fromRow<Change>(row), row);
          if (wantsPause()) await setImmediate();
        }
      }
    } catch (error) {
      if (error instanceof StoreError && error.fault !== "damaged") throw error;
      const entry = lengthSoFar();
      this.#log.error({ room: roomTag(id), entry, error: safely(error) }, "a room's record is damaged");
      return { code: this.#kind.refusals.damaged };
    }
    // Only now, so that a read that fails halfway does not leave half a room to answer from.
    slot.loaded = loaded;
  }

  /** Gives nothing if another writer had the number. */
  async #write(id: string, slot: Slot<Loaded>, begun: Write<Change>): Promise<Loaded | undefined> {
    let write = begun;
    while (write.resume) {
      await setImmediate();
      write = { ...write, ...write.resume() };
    }
    const row = toRow(id, write, write.wakeAt);
    const deletes = write.entry.facts.at(-1)?.type === "deleted";
    try {
      if (write.first) await this.#store.append(write.first);
      if (!(await (deletes ? this.#store.appendLast(row) : this.#store.append(row)))) return undefined;
    } catch (error) {
      // The row may have been stored all the same.
      slot.behind = true;
      throw error;
    }
    slot.loaded = this.#kind.add(slot.loaded, write, row);
    this.#events.written(slot.loaded, write, row);
    // The room is deleted even if this fails, and the server then tries again by itself.
    if (deletes) await this.#store.finishErasures(id).catch(() => {});
    return slot.loaded;
  }
}
