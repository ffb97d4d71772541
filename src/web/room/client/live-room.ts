import { RULE_SETS } from "../../../games/index.ts";
import type { RoomEntry, RoomExport } from "../../../room/entries.ts";
import { extendRoom, openRoom } from "../../../room/fold.ts";
import type { Room } from "../../../room/room.ts";
import { cursorOf, type ServerInfo } from "../../../room/wire.ts";
import { bilingual } from "../../../text/language.ts";
import { call, type Failure, pauseAfter } from "./api.ts";
import type { Device, Stream } from "./device.ts";

/** The server pings every 20 seconds. */
const SILENCE_MS = 45_000;
const BACKGROUND_POLL_MS = 15_000;

const TOO_NEW = bilingual(
  "この部屋は、新しい版のMogisenで記録されています。Mogisenのタブをすべて閉じて、開き直してください。",
  "A newer version of Mogisen wrote this room. Close every Mogisen tab, and open it again.",
);

export interface Loaded {
  readonly room: Room;
  /** The entries as this browser received them. */
  readonly log: RoomExport;
  readonly server: ServerInfo;
}

export interface Snapshot {
  readonly loaded?: Loaded;
  /** "live" only once every entry so far has arrived. */
  readonly connection: "connecting" | "live" | "lost";
  /** The server's time at its last word. */
  readonly now: number;
  /** Why the room could not be had, the last time it was asked for. */
  readonly failure?: Failure;
}

/** Follows one room: loads its log, then streams from the last entry that it has, however often that is cut. */
export class LiveRoom {
  readonly device: Device;
  readonly path: string;
  readonly #listeners = new Set<() => void>();
  #snapshot: Snapshot = { connection: "connecting", now: 0 };
  #source: Stream | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #arrived: RoomEntry[] = [];
  /** Goes up with every hang-up, so that a slow answer to an earlier attempt is dropped. */
  #attempt = 0;
  #failures = 0;
  #outdated = true;
  #polling = false;
  #lifetime = AbortSignal.abort();
  #onConnecting: (() => void) | undefined;

  constructor(device: Device, id: string) {
    this.device = device;
    this.path = `rooms/${encodeURIComponent(id)}`;
  }

  readonly snapshot = (): Snapshot => this.#snapshot;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Aborted while the room is not being followed. */
  get lifetime(): AbortSignal {
    return this.#lifetime;
  }

  /** Follows the room until `signal` is aborted. */
  follow(signal: AbortSignal, onConnecting?: () => void): void {
    this.#lifetime = signal;
    this.#onConnecting = onConnecting;
    signal.addEventListener("abort", () => this.#hangUp());
    this.reconnect();
  }

  /** Gives up the stream's connection, and only looks in now and then, until `wake`. */
  pollInstead(): void {
    this.#polling = true;
    if (this.#snapshot.connection === "live") this.#retryIn(BACKGROUND_POLL_MS);
  }

  wake(): void {
    this.#polling = false;
    this.reconnect();
  }

  wentOffline(): void {
    this.#lose();
  }

  /** Resolves once the entry of this number is here, or can no longer be expected. */
  reach(number: number): Promise<void> {
    return new Promise((resolve) => {
      const check = () => {
        const { loaded, failure } = this.#snapshot;
        const waiting = !this.#lifetime.aborted && failure?.passing !== false && !this.#outdated;
        if (waiting && loaded && loaded.room.length <= number) return;
        unsubscribe();
        resolve();
      };
      const unsubscribe = this.subscribe(check);
      check();
    });
  }

  #update(change: Partial<Snapshot>): void {
    this.#snapshot = { ...this.#snapshot, ...change };
    for (const listener of this.#listeners) listener();
  }

  #hangUp(): void {
    this.#attempt++;
    this.#source?.close();
    clearTimeout(this.#timer);
    this.#absorb();
  }

  #retryIn(milliseconds: number): void {
    this.#hangUp();
    this.#timer = setTimeout(() => this.reconnect(), milliseconds);
  }

  #lose(failure?: Failure): void {
    if (failure?.passing === false) this.#hangUp();
    else this.#retryIn(pauseAfter(this.#failures++));
    this.#update({ connection: "lost", failure });
  }

  async reconnect(): Promise<void> {
    this.#hangUp();
    const attempt = this.#attempt;
    this.#onConnecting?.();
    if (this.#snapshot.connection === "live") this.#update({ connection: "connecting" });
    if (this.#outdated) {
      const [server, log] = await Promise.all([
        call<ServerInfo>(this.device, "server"),
        call<RoomExport>(this.device, `${this.path}/export`),
      ]);
      if (attempt !== this.#attempt) return;
      if (!log.ok) return this.#lose(log.refusal);
      if (!server.ok) return this.#lose(server.refusal);
      const room = this.#fold(() => openRoom(RULE_SETS, log.value.entries));
      if (!room) return;
      this.#update({
        loaded: { room, log: log.value, server: server.value },
        now: server.value.now,
        failure: undefined,
      });
      this.#outdated = false;
    } else if (this.#failures > 0) {
      // An EventSource never says why it was turned away.
      const summary = await call(this.device, this.path);
      if (attempt !== this.#attempt) return;
      if (!summary.ok) return this.#lose(summary.refusal);
    }
    if (this.#snapshot.loaded) this.#listen(this.#snapshot.loaded.room);
  }

  #listen(room: Room): void {
    const source = this.device.openStream(`${this.device.apiUrl}${this.path}/stream?after=${cursorOf(room)}`);
    this.#source = source;
    let caughtUp = false;
    const heard = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#lose(), SILENCE_MS);
    };
    const alive = ({ data }: { readonly data: string }) => {
      heard();
      this.#absorb();
      if (this.#outdated) return;
      this.#failures = 0;
      this.#update({ connection: "live", now: JSON.parse(data).now, failure: undefined });
      if (this.#polling) this.#retryIn(BACKGROUND_POLL_MS);
    };
    heard();
    source.addEventListener("message", ({ data }) => {
      heard();
      // Entries that come together are shown together.
      if (this.#arrived.push(JSON.parse(data)) === 1 && caughtUp) setTimeout(() => this.#absorb());
    });
    source.addEventListener("ready", (event) => {
      caughtUp = true;
      alive(event);
    });
    source.addEventListener("ping", (event) => caughtUp && alive(event));
    source.addEventListener("reset", () => {
      this.#outdated = true;
      this.#lose();
    });
    source.addEventListener("error", () => this.#lose());
  }

  #absorb(): void {
    const { loaded } = this.#snapshot;
    const entries = this.#arrived.splice(0);
    if (!loaded || entries.length === 0) return;
    const log = { ...loaded.log, entries: loaded.log.entries.concat(entries) };
    const room = this.#fold(() => extendRoom(loaded.room, entries));
    if (room) this.#update({ loaded: { ...loaded, log, room } });
  }

  /** The service worker goes on serving an old page for a while after the server is upgraded. */
  #fold(read: () => Room): Room | undefined {
    try {
      return read();
    } catch (error) {
      console.error(error);
      this.#outdated = true;
      this.#lose({ code: "too-new", message: TOO_NEW[this.device.language()], passing: false });
    }
  }
}
