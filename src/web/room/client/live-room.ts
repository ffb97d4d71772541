import { RULE_SETS } from "../../../games/index.ts";
import type { RoomEntry, RoomExport } from "../../../room/entries.ts";
import { extendRoom, openRoom } from "../../../room/fold.ts";
import type { Room } from "../../../room/room.ts";
import { cursorOf, type ServerInfo } from "../../../room/wire.ts";
import { bilingual } from "../../../text/language.ts";
import { call, type Failure } from "./api.ts";
import { dropDeadConnectionsOnce } from "./dead-connections.ts";
import { type Device, roomPath } from "./device.ts";
import { type Feed, type Follower, socketFeed, streamFeed } from "./feeds.ts";
import { awaitAnswer, pauseAfter, type Wait } from "./patience.ts";

const PROBE_MS = { shown: 4000, hidden: 30_000 };
const POLL_MS = 15_000;
/** Each new `now` draws the room again. */
const CLOCK_STEP_MS = 15_000;
/** A feed shows no progress within an entry, so one that is too large for a slow network has to come by the export. */
const CATCH_UP_TRIES = 3;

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
  /** The server's time at a recent word. */
  readonly now: number;
  /** Why the room could not be had, the last time it was asked for. */
  readonly failure?: Failure;
}

/** Follows one room: loads its log, then takes a feed from the last entry that it has, however often that is cut. */
export class LiveRoom {
  readonly device: Device;
  readonly id: string;
  readonly #listeners = new Set<() => void>();
  #snapshot: Snapshot = { connection: "connecting", now: 0 };
  /** Aborted at every hang-up, which ends its requests and its feed. */
  #attempt = new AbortController();
  #triedAt = 0;
  /** Set once it has caught up. */
  #feed: Feed | undefined;
  /** For the next probe or, without a feed, the next attempt. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #arrived: RoomEntry[] = [];
  #failures = 0;
  #catchUpTries = 0;
  #holds = 0;
  #outdated = true;
  #hidden = false;
  /** The last feed was a stream, and it worked. */
  #streaming = false;
  #polling = false;
  #lifetime = AbortSignal.abort();
  #onStreaming: (() => void) | undefined;

  constructor(device: Device, id: string) {
    this.device = device;
    this.id = id;
  }

  readonly snapshot = (): Snapshot => this.#snapshot;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Whether a page still has the room open. */
  get isAttended(): boolean {
    return !this.#lifetime.aborted;
  }

  /** Whether a passing message about the room would be seen. */
  get isInView(): boolean {
    return this.isAttended && !this.#hidden;
  }

  /** Follows the room until `signal` is aborted. `onStreaming` hears when it takes an HTTP connection to hold. */
  follow(signal: AbortSignal, onStreaming?: () => void): void {
    this.#lifetime = signal;
    this.#onStreaming = onStreaming;
    signal.addEventListener("abort", () => this.#stopIfUnwanted());
    this.reconnect();
  }

  /** Goes on following until `work` is done, since the later steps of a move answer what the earlier ones led to. */
  async holdFor(work: () => unknown): Promise<void> {
    this.#holds++;
    try {
      await work();
    } finally {
      this.#holds--;
      this.#stopIfUnwanted();
    }
  }

  hide(): void {
    this.#hidden = true;
  }

  /** A connection that died while the phone slept looks open, so it is not trusted until it has answered. */
  wake(): void {
    this.#hidden = false;
    this.#polling = false;
    if (this.#feed && !this.#streaming) this.probe();
    else if (!this.#outdated || this.#attempt.signal.aborted) this.reconnect();
  }

  /** If hidden, gives up a stream's connection and only looks in now and then, until `wake`. */
  makeWay(): void {
    this.#polling = this.#hidden;
    if (this.#polling && this.#streaming && this.#feed) this.#retryIn(POLL_MS);
  }

  probe(): void {
    if (!this.#feed) return;
    this.#probeLater();
    this.#feed.probe();
  }

  wentOffline(): void {
    this.#lose();
  }

  /** Resolves once the entry of this number is here, or can no longer be expected. */
  reach(number: number): Promise<void> {
    return new Promise((resolve) => {
      const check = () => {
        const { loaded, failure } = this.#snapshot;
        const waiting = this.#isWanted() && failure?.passing !== false && !this.#outdated;
        if (waiting && loaded && loaded.room.length <= number) return;
        unsubscribe();
        resolve();
      };
      const unsubscribe = this.subscribe(check);
      check();
    });
  }

  async reconnect(): Promise<void> {
    this.#hangUp();
    this.#attempt = new AbortController();
    this.#triedAt = performance.now();
    const { signal } = this.#attempt;
    if (this.#snapshot.connection === "live") this.#update({ connection: "connecting" });
    // Where streams have been the way, the socket is not waited for.
    const socketWorks = !this.#streaming && this.#trySocket();
    if (this.#outdated || this.#catchUpTries >= CATCH_UP_TRIES) await this.#load(signal);
    const bySocket = (await socketWorks) && this.device.socket.isOpen;
    if (!bySocket) await dropDeadConnectionsOnce(this.device.apiUrl);
    const room = this.#snapshot.loaded?.room;
    if (room && !signal.aborted) this.#listen(room, bySocket, signal);
  }

  #isWanted(): boolean {
    return this.isAttended || this.#holds > 0;
  }

  #stopIfUnwanted(): void {
    if (this.#isWanted()) return;
    this.#hangUp();
    this.#update({ connection: "connecting" });
  }

  async #trySocket(): Promise<boolean> {
    return this.device.online() && this.device.socket.probe();
  }

  async #load(signal: AbortSignal): Promise<void> {
    const [server, log] = await Promise.all([
      call<ServerInfo>(this.device, "server", { signal }),
      call<RoomExport>(this.device, `${roomPath(this.id)}/export`, { signal }),
    ]);
    if (signal.aborted) return;
    if (!log.ok) return this.#lose(log.refusal);
    if (!server.ok) return this.#lose(server.refusal);
    const room = this.#fold(() => openRoom(RULE_SETS, log.value.entries));
    if (!room) return;
    this.#update({ loaded: { room, log: log.value, server: server.value }, now: server.value.now, failure: undefined });
    this.#outdated = false;
    this.#catchUpTries = 0;
  }

  #listen(room: Room, bySocket: boolean, signal: AbortSignal): void {
    let wait: Wait | undefined;
    const expectMore = () => {
      wait?.cancel();
      wait = awaitAnswer(() => this.#lose());
    };
    expectMore();
    signal.addEventListener("abort", () => wait?.cancel());
    const follower: Follower = {
      opened: () => {
        this.#catchUpTries++;
        expectMore();
      },
      entry: (entry) => {
        const first = this.#arrived.push(entry) === 1;
        if (!this.#feed) expectMore();
        // Entries that come together are shown together.
        else if (first) setTimeout(() => this.#absorb());
      },
      ready: (now) => {
        wait?.answered();
        this.#absorb();
        if (signal.aborted) return;
        [this.#feed, this.#streaming, this.#failures, this.#catchUpTries] = [feed, !bySocket, 0, 0];
        this.#probeLater();
        this.#update({ connection: "live", now, failure: undefined });
        if (!bySocket) this.#holdStream(signal);
      },
      ping: (now) => Math.abs(now - this.#snapshot.now) >= CLOCK_STEP_MS && this.#update({ now }),
      reset: () => {
        this.#outdated = true;
        this.#lose();
      },
      lost: (failure) => this.#lose(failure),
      counted: (length) => {
        this.#absorb();
        if (!signal.aborted && length > (this.#snapshot.loaded?.room.length ?? 0)) this.reconnect();
      },
    };
    if (!bySocket && !this.#polling && this.isAttended) this.#onStreaming?.();
    const feed = (bySocket ? socketFeed : streamFeed)(this.device, this.id, cursorOf(room), follower, signal);
  }

  /** The socket may have failed only because the network was away just then. */
  async #holdStream(signal: AbortSignal): Promise<void> {
    if (this.#polling) return this.#retryIn(POLL_MS);
    if (!(await this.#trySocket()) || signal.aborted) return;
    this.#streaming = false;
    this.reconnect();
  }

  #update(change: Partial<Snapshot>): void {
    this.#snapshot = { ...this.#snapshot, ...change };
    for (const listener of this.#listeners) listener();
  }

  #probeLater(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.probe(), PROBE_MS[this.#hidden ? "hidden" : "shown"]);
  }

  #hangUp(): void {
    this.#attempt.abort();
    this.#feed = undefined;
    clearTimeout(this.#timer);
    this.#absorb();
  }

  #retryIn(milliseconds: number): void {
    this.#hangUp();
    this.#timer = setTimeout(() => this.reconnect(), milliseconds);
  }

  #lose(failure?: Failure): void {
    // A feed that worked gets a whole pause, so that a server's restart does not bring everyone back at once.
    const since = this.#feed ? performance.now() : this.#triedAt;
    this.#streaming = false;
    if (failure?.passing === false) this.#hangUp();
    else this.#retryIn(pauseAfter(this.#failures++, since));
    this.#update({ connection: "lost", failure });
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
