import type { EventAction } from "../../../event/actions.ts";
import type { EventEntry, EventExport } from "../../../event/entries.ts";
import { extendEvent, openEvent } from "../../../event/fold.ts";
import type { Character } from "../../../event/terms.ts";
import type { EventAccess } from "../../../event/wire.ts";
import { cursorOf, INVITE_HEADER, type Receipt, type ServerInfo } from "../../../room/wire.ts";
import { call, type Failure, persist, type Reply } from "../../room/client/api.ts";
import { dropDeadConnectionsOnce } from "../../room/client/dead-connections.ts";
import type { Device } from "../../room/client/device.ts";
import { newDiceValue } from "../../room/client/kept-dice.ts";
import { awaitAnswer, pauseAfter } from "../../room/client/patience.ts";
import { newRequestId } from "../../room/client/sender.ts";
import { rememberEvent } from "../memberships.ts";
import { EventKeeper, type LoadedEvent, TOO_NEW } from "./keeper.ts";

/** The server pings more often than this, so a stream that is quiet for longer is dead. */
const QUIET_MS = 25_000;
/** An accepted action that has not shown by then makes the stream suspect. */
const SUSPECT_AFTER_MS = 1500;

export const eventPath = (event: string): string => `events/${encodeURIComponent(event)}`;

/** An event on the server: loads its log, then streams from the last entry that it has, however often that is cut. */
export class ServerKeeper extends EventKeeper {
  readonly #device: Device;
  readonly #id: string;
  #lifetime = AbortSignal.abort();
  /** Aborted at every hang-up, which ends its requests, its stream and its timers. */
  #attempt = new AbortController();
  #arrived: EventEntry[] = [];
  #failures = 0;
  #outdated = true;

  constructor(device: Device, id: string) {
    super();
    this.#device = device;
    this.#id = id;
  }

  follow(signal: AbortSignal): void {
    this.#lifetime = signal;
    signal.addEventListener("abort", () => {
      this.#hangUp();
      this.update({ connection: "connecting" });
    });
    // Over HTTP/1.1 a browser has six connections to a host, so a hidden tab gives up its stream.
    const onVisibility = () => (document.hidden ? this.#hangUp() : this.#connect());
    document.addEventListener("visibilitychange", onVisibility, { signal });
    addEventListener("online", () => this.#connect(), { signal });
    addEventListener("offline", () => this.#lose(), { signal });
    this.#connect();
  }

  async act(action: EventAction): Promise<Reply<unknown>> {
    const reply = await this.#post<Receipt>("actions", { action });
    if (reply.ok && action.type !== "delete") await this.#reach(({ event }) => event.length > reply.value.number);
    return reply;
  }

  async signUp(character: Character, invite: string): Promise<Reply<unknown>> {
    const body = { ...character, value: newDiceValue() };
    const reply = await this.#post<EventAccess>("sign-up", body, { [INVITE_HEADER]: invite });
    const entrant = reply.ok ? reply.value.entrant : null;
    if (entrant === null) return reply;
    await this.#reach(({ event }) => event.entrants.length >= entrant);
    rememberEvent(this.#id, { player: entrant });
    return reply;
  }

  /** Tries again under one id, until the server answers or the page is left. */
  #post<Value>(path: string, fields: object, headers?: Record<string, string>): Promise<Reply<Value>> {
    const { token } = rememberEvent(this.#id, {});
    const request = { method: "POST", token, headers, body: { id: newRequestId(), ...fields } } as const;
    return persist(
      () => call<Value>(this.#device, `${eventPath(this.#id)}/${path}`, request),
      this.#lifetime,
      (failure) => this.#lose(failure),
    );
  }

  #reach(shows: (loaded: LoadedEvent) => boolean): Promise<void> {
    const suspicion = setTimeout(() => this.#connect(), SUSPECT_AFTER_MS);
    return new Promise((resolve) => {
      const check = () => {
        const { loaded, failure } = this.snapshot();
        const canCome = !this.#lifetime.aborted && !this.#outdated && failure?.passing !== false;
        if (canCome && loaded && !shows(loaded)) return;
        clearTimeout(suspicion);
        unsubscribe();
        resolve();
      };
      const unsubscribe = this.subscribe(check);
      check();
    });
  }

  #hangUp(): AbortSignal {
    this.#attempt.abort();
    this.#attempt = new AbortController();
    this.#arrived = [];
    return this.#attempt.signal;
  }

  async #connect(): Promise<void> {
    const signal = this.#hangUp();
    if (this.#lifetime.aborted) return;
    await (this.#outdated ? this.#load(signal) : dropDeadConnectionsOnce(this.#device.apiUrl));
    const { loaded } = this.snapshot();
    if (loaded && !signal.aborted && !document.hidden) this.#listen(cursorOf(loaded.event), signal);
  }

  async #load(signal: AbortSignal): Promise<void> {
    const [server, log] = await Promise.all([
      call<ServerInfo>(this.#device, "server", { signal }),
      call<EventExport>(this.#device, `${eventPath(this.#id)}/export`, { signal }),
    ]);
    if (signal.aborted) return;
    if (!log.ok) return this.#lose(log.refusal);
    if (!server.ok) return this.#lose(server.refusal);
    const { entries } = log.value;
    this.#outdated = false;
    this.#show(() => ({ event: openEvent(entries), entries, server: server.value }), server.value.now);
  }

  #listen(after: string, signal: AbortSignal): void {
    const path = eventPath(this.#id);
    const stream = this.#device.openStream(`${this.#device.apiUrl}${path}/stream?after=${after}`);
    let wait = awaitAnswer(() => this.#lose());
    signal.addEventListener("abort", () => {
      stream.close();
      wait.cancel();
    });
    const on = (type: string, hear: (data: string) => void) =>
      stream.addEventListener(type, ({ data }) => {
        wait.cancel();
        wait = awaitAnswer(() => this.#lose(), QUIET_MS);
        hear(data);
      });
    // Entries that come together are shown together.
    on("message", (data) => this.#arrived.push(JSON.parse(data)) === 1 && setTimeout(() => this.#absorb()));
    on("ping", (data) => this.update({ now: JSON.parse(data).now }));
    on("ready", (data) => {
      this.#failures = 0;
      this.#absorb();
      if (!signal.aborted) this.update({ connection: "live", now: JSON.parse(data).now, failure: undefined });
    });
    on("reset", () => {
      this.#outdated = true;
      this.#lose();
    });
    on("error", async () => {
      stream.close();
      // An EventSource never says why it was turned away.
      const reply = await call(this.#device, `${path}/me`, { signal });
      if (!signal.aborted) this.#lose(reply.ok ? undefined : reply.refusal);
    });
  }

  #absorb(): void {
    const { loaded, now } = this.snapshot();
    const arrived = this.#arrived.splice(0);
    if (!loaded || arrived.length === 0) return;
    const entries = [...loaded.entries, ...arrived];
    this.#show(() => ({ ...loaded, entries, event: extendEvent(loaded.event, arrived) }), now);
  }

  /** The service worker goes on serving an old page for a while after the server is upgraded. */
  #show(fold: () => LoadedEvent, now: number): void {
    try {
      const loaded = fold();
      this.update({ loaded, now: Math.max(now, loaded.event.updatedAt), failure: undefined });
    } catch (error) {
      console.error(error);
      this.#outdated = true;
      this.#lose({ code: "too-new", message: TOO_NEW[this.#device.language()], passing: false });
    }
  }

  #lose(failure?: Failure): void {
    const signal = this.#hangUp();
    if (failure?.passing !== false) {
      setTimeout(() => signal.aborted || this.#connect(), pauseAfter(this.#failures++, performance.now()));
    }
    this.update({ connection: "lost", failure });
  }
}
