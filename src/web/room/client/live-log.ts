import { cursorOf, type ServerInfo } from "../../../room/wire.ts";
import type { Bilingual } from "../../../text/language.ts";
import { call, type Failure, type Reply } from "./api.ts";
import { dropDeadConnectionsOnce } from "./dead-connections.ts";
import type { Device } from "./device.ts";
import { type Feed, type Follower, type LogAddress, socketFeed, streamFeed } from "./feeds.ts";
import { awaitAnswer, pauseAfter, type Wait } from "./patience.ts";
import { Snapshots } from "./snapshots.ts";

const PROBE_MS = { shown: 4000, hidden: 30_000 };
const PROBE_AFTER_MS = 1000;
const POLL_MS = 15_000;
/** Each new `now` draws the page again. */
const CLOCK_STEP_MS = 15_000;
/** A feed shows no progress within an entry, so one that is too large for a slow network has to come by the export. */
const CATCH_UP_TRIES = 3;

/** What differs between following a room and an event. `open` and `extend` throw at what this version cannot read. */
export interface LogKind<Loaded, Export extends Entries> {
  addressOf(id: string): LogAddress;
  open(log: Export, server: ServerInfo): Loaded;
  extend(loaded: Loaded, entries: Export["entries"]): Loaded;
  stateOf(loaded: Loaded): { readonly length: number; readonly updatedAt: number };
  readonly tooNew: Bilingual<string>;
}

interface Entries {
  readonly entries: readonly object[];
}

/** Follows a room or an event: loads its log, then takes a feed from the last entry that it has, however often that is cut. */
export class LiveLog<Loaded, Export extends Entries = Entries> extends Snapshots<Loaded> {
  readonly device: Device;
  readonly id: string;
  readonly #kind: LogKind<Loaded, Export>;
  /** Aborted at every hang-up, which ends its requests and its feed. */
  #attempt = new AbortController();
  #triedAt = 0;
  /** Set once it has caught up. */
  #feed: Feed | undefined;
  /** For the next probe or, without a feed, the next attempt. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #arrived: object[] = [];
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

  constructor(kind: LogKind<Loaded, Export>, device: Device, id: string) {
    super();
    this.#kind = kind;
    this.device = device;
    this.id = id;
  }

  /** Whether a page still has it open. */
  get isAttended(): boolean {
    return !this.#lifetime.aborted;
  }

  /** Whether a passing message about it would be seen. */
  get isInView(): boolean {
    return this.isAttended && !this.#hidden;
  }

  /** Follows the log until `signal` is aborted. `onStreaming` hears when it takes an HTTP connection to hold. */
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
        const { loaded, failure } = this.snapshot();
        const waiting = this.#isWanted() && failure?.passing !== false && !this.#outdated;
        if (waiting && loaded && this.#kind.stateOf(loaded).length <= number) return;
        unsubscribe();
        resolve();
      };
      const unsubscribe = this.subscribe(check);
      check();
    });
  }

  /** Resolves once a request is refused, or its entry is here. One that takes long makes the feed suspect. */
  async awaitEntry<Value>(sending: Promise<Reply<Value>>, entryOf: (answer: Value) => number): Promise<Reply<Value>> {
    const suspicion = setTimeout(() => this.probe(), PROBE_AFTER_MS);
    const reply = await sending;
    if (reply.ok) await this.reach(entryOf(reply.value));
    clearTimeout(suspicion);
    return reply;
  }

  async reconnect(): Promise<void> {
    this.#hangUp();
    this.#attempt = new AbortController();
    this.#triedAt = performance.now();
    const { signal } = this.#attempt;
    if (this.snapshot().connection === "live") this.update({ connection: "connecting" });
    // Where streams have been the way, the socket is not waited for.
    const socketWorks = !this.#streaming && this.#trySocket();
    if (this.#outdated || this.#catchUpTries >= CATCH_UP_TRIES) await this.#load(signal);
    const bySocket = (await socketWorks) && this.device.socket.isOpen;
    if (!bySocket) await dropDeadConnectionsOnce(this.device.apiUrl);
    const { loaded } = this.snapshot();
    if (loaded && !signal.aborted) this.#listen(cursorOf(this.#kind.stateOf(loaded)), bySocket, signal);
  }

  #isWanted(): boolean {
    return this.isAttended || this.#holds > 0;
  }

  #stopIfUnwanted(): void {
    if (this.#isWanted()) return;
    this.#hangUp();
    this.update({ connection: "connecting" });
  }

  async #trySocket(): Promise<boolean> {
    return this.device.online() && this.device.socket.probe();
  }

  async #load(signal: AbortSignal): Promise<void> {
    const [server, log] = await Promise.all([
      call<ServerInfo>(this.device, "server", { signal }),
      call<Export>(this.device, `${this.#kind.addressOf(this.id).path}/export`, { signal }),
    ]);
    if (signal.aborted) return;
    if (!log.ok) return this.#lose(log.refusal);
    if (!server.ok) return this.#lose(server.refusal);
    const loaded = this.#fold(() => this.#kind.open(log.value, server.value));
    if (!loaded) return;
    this.update({ loaded, now: server.value.now, failure: undefined });
    this.#outdated = false;
    this.#catchUpTries = 0;
  }

  #listen(after: string, bySocket: boolean, signal: AbortSignal): void {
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
        this.update({ connection: "live", now, failure: undefined });
        if (!bySocket) this.#holdStream(signal);
      },
      ping: (now) => Math.abs(now - this.snapshot().now) >= CLOCK_STEP_MS && this.update({ now }),
      reset: () => {
        this.#outdated = true;
        this.#lose();
      },
      lost: (failure) => this.#lose(failure),
      counted: (length) => {
        this.#absorb();
        const { loaded } = this.snapshot();
        if (!signal.aborted && loaded && length > this.#kind.stateOf(loaded).length) this.reconnect();
      },
    };
    if (!bySocket && !this.#polling && this.isAttended) this.#onStreaming?.();
    const feed = (bySocket ? socketFeed : streamFeed)(
      this.device,
      this.#kind.addressOf(this.id),
      after,
      follower,
      signal,
    );
  }

  /** The socket may have failed only because the network was away just then. */
  async #holdStream(signal: AbortSignal): Promise<void> {
    if (this.#polling) return this.#retryIn(POLL_MS);
    if (!(await this.#trySocket()) || signal.aborted) return;
    this.#streaming = false;
    this.reconnect();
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
    this.update({ connection: "lost", failure });
  }

  #absorb(): void {
    const { loaded } = this.snapshot();
    const entries = this.#arrived.splice(0);
    if (!loaded || entries.length === 0) return;
    const extended = this.#fold(() => this.#kind.extend(loaded, entries));
    if (extended) this.update({ loaded: extended });
  }

  /** The service worker goes on serving an old page for a while after the server is upgraded. */
  #fold(read: () => Loaded): Loaded | undefined {
    try {
      return read();
    } catch (error) {
      console.error(error);
      this.#outdated = true;
      this.#lose({ code: "too-new", message: this.#kind.tooNew[this.device.language()], passing: false });
    }
  }
}
