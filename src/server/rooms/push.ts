import { generateRequestDetails, generateVAPIDKeys } from "web-push";
import { fullness } from "../../room/decide/settle.ts";
import type { RoomEntry } from "../../room/entries.ts";
import type { PlayerId, Room } from "../../room/room.ts";
import type { PushRequest } from "../../room/wire.ts";
import { accept, refuse } from "../../rules/result.ts";
import type { Language } from "../../text/language.ts";
import { type News, writePush } from "../../text/room/push.ts";
import { type Log, safely } from "../log.ts";
import type { ServerOptions } from "../options.ts";
import type { Store } from "../store/store.ts";
import { digest, playerOf, type Subscription } from "./keys.ts";
import type { LoadedRoom } from "./loaded-room.ts";
import { pushContactOf } from "./push-contact.ts";
import { type Answer, deny } from "./room-cache.ts";
import type { Rooms } from "./rooms.ts";

/** Chrome, Firefox, Safari and Edge. An endpoint comes from a client, so nothing else is ever contacted. */
const PUSH_SERVICES =
  /^https:\/\/(?:fcm\.googleapis\.com|(?:[\w-]+\.)+(?:push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;

const MAX_DEVICES = 5;
const SECONDS_TO_KEEP = 3 * 24 * 3600;
const TIMEOUT = 10_000;
const GONE = [404, 410];

interface PushSettings {
  /** Push services want a way to reach whoever sends: a mailto: or https: address. */
  readonly contact: string | undefined;
  /** Origins to send to besides the known services. */
  readonly origins: readonly string[];
}

type Vapid = ReturnType<typeof generateVAPIDKeys>;

const vapidOf = async (store: Store): Promise<Vapid> =>
  JSON.parse(await store.setting("vapid", () => JSON.stringify(generateVAPIDKeys())));

export function isKnownService(endpoint: string, origins: readonly string[]): boolean {
  const { origin, username, password } = new URL(endpoint);
  return !username && !password && (PUSH_SERVICES.test(origin) || origins.includes(origin));
}

/** What an entry means to a player who did not make it. */
function newsFor(player: PlayerId, room: Room, entry: RoomEntry): News | undefined {
  const seats = room.seats.filter((seat) => seat.player === player);
  const has = (type: string) => entry.facts.some((fact) => fact.type === type);
  if (seats.length === 0 || entry.by === player || entry.facts.length === 0) return undefined;
  if (has("rematch")) return "rematch";
  if (has("moved") && room.state?.outcome) return "result";
  if (has("offered") && seats.some(({ awaitedSince }) => awaitedSince !== null)) return "offer";
  if (has("posted") && !has("moved")) return undefined;
  if (!seats.some(({ awaitedSince }) => awaitedSince === entry.at)) return undefined;
  return room.state ? "move" : "terms";
}

export async function startPush(store: Store, rooms: Rooms, options: ServerOptions, log: Log, signal: AbortSignal) {
  const { pushOrigins = [] } = options;
  const contact = pushContactOf(options);
  return new Push(rooms, await vapidOf(store), { contact, origins: pushOrigins }, log, signal);
}

export class Push {
  readonly #rooms: Rooms;
  readonly #vapid: Vapid;
  readonly #settings: PushSettings;
  readonly #log: Log;
  readonly #signal: AbortSignal;

  constructor(rooms: Rooms, vapid: Vapid, settings: PushSettings, log: Log, signal: AbortSignal) {
    this.#rooms = rooms;
    this.#vapid = vapid;
    this.#settings = settings;
    this.#log = log;
    this.#signal = signal;
  }

  get publicKey(): string {
    return this.#vapid.publicKey;
  }

  get sends(): boolean {
    return this.#settings.contact !== undefined;
  }

  async subscribe(id: string, token: string, request: PushRequest, language: Language): Promise<Answer<unknown>> {
    if (!isKnownService(request.endpoint, this.#settings.origins)) return deny({ code: "unknown-push-service" });
    return this.#rooms.resubscribe(id, ({ room, keys, size }) => {
      const player = playerOf(room, keys, digest(token));
      if (player === null) return refuse({ why: { code: "not-a-player" } });
      const wanted: Subscription = { ...request, player, language };
      const all = keys.subscriptions;
      if (all.some((held) => JSON.stringify(held) === JSON.stringify(wanted))) return accept(all);
      if (fullness(room, size) >= 1) return refuse({ why: { code: "room-full" } });
      const others = all.filter(
        (held) => held.player !== player && room.seats.some((seat) => seat.player === held.player),
      );
      const own = all.filter((held) => held.player === player && held.endpoint !== request.endpoint);
      return accept([...others, ...[...own, wanted].slice(-MAX_DEVICES)]);
    });
  }

  unsubscribe(id: string, token: string, endpoint: string): Promise<Answer<unknown>> {
    return this.#rooms.resubscribe(id, ({ room, keys }) => {
      const player = playerOf(room, keys, digest(token));
      if (player === null) return refuse({ why: { code: "not-a-player" } });
      return accept(without(keys.subscriptions, { player, endpoint }));
    });
  }

  /** Only the process that wrote an entry calls this. A message that fails is not sent again. */
  announce({ room, keys }: LoadedRoom, entry: RoomEntry): void {
    for (const subscription of keys.subscriptions) {
      const news = newsFor(subscription.player, room, entry);
      if (!news) continue;
      this.#send(room, subscription, news).catch((error) => {
        if (!this.#signal.aborted) this.#log.warn({ error: safely(error) }, "a push message was not sent");
      });
    }
  }

  async #send(room: Room, subscription: Subscription, news: News): Promise<void> {
    if (!this.#settings.contact || !isKnownService(subscription.endpoint, this.#settings.origins)) return;
    const message = JSON.stringify(writePush(room, news, subscription.language));
    const { headers, body } = generateRequestDetails(subscription, message, {
      vapidDetails: { ...this.#vapid, subject: this.#settings.contact },
      TTL: SECONDS_TO_KEEP,
      urgency: "high",
      // A later message about the room replaces one that a sleeping phone has not fetched.
      topic: digest(room.id).slice(0, 32),
    });
    const response = await fetch(subscription.endpoint, {
      method: "POST",
      headers,
      body: new Uint8Array(body),
      redirect: "manual",
      signal: AbortSignal.any([this.#signal, AbortSignal.timeout(TIMEOUT)]),
    });
    await response.body?.cancel();
    if (GONE.includes(response.status)) {
      await this.#rooms.resubscribe(room.id, ({ keys }) => accept(without(keys.subscriptions, subscription)));
    } else if (!response.ok) this.#log.warn({ status: response.status }, "a push service refused a message");
  }
}

/** The same list, if the device is not in it. */
function without(all: readonly Subscription[], device: Pick<Subscription, "player" | "endpoint">) {
  const left = all.filter(({ player, endpoint }) => player !== device.player || endpoint !== device.endpoint);
  return left.length === all.length ? all : left;
}
