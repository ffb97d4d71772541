import { generateVAPIDKeys, type VapidKeys } from "web-push";
import { fullness } from "../../room/decide/settle.ts";
import type { RoomEntry } from "../../room/entries.ts";
import type { PlayerId, Room } from "../../room/room.ts";
import type { PushRequest } from "../../room/wire.ts";
import { accept, refuse } from "../../rules/result.ts";
import type { Language } from "../../text/language.ts";
import { type News, writePush } from "../../text/room/push.ts";
import type { Log } from "../log.ts";
import type { ServerOptions } from "../options.ts";
import { repeat } from "../repeat.ts";
import type { Store } from "../store/store.ts";
import { withDevice, withoutDevice } from "./devices.ts";
import { digest, playerOf, type Subscription } from "./keys.ts";
import type { LoadedRoom } from "./loaded-room.ts";
import { type Answer, deny } from "./log-cache.ts";
import { isKnownService, PushClient } from "./push-client.ts";
import { pushContactOf } from "./push-contact.ts";
import { PushOutbox } from "./push-outbox.ts";
import type { Rooms } from "./rooms.ts";

const OUTBOX_PAUSE = 1000;

const vapidOf = async (store: Store): Promise<VapidKeys> =>
  JSON.parse(await store.setting("vapid", () => JSON.stringify(generateVAPIDKeys())));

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
  if (has("created") && room.organiser?.event) return "paired";
  return room.state ? "move" : "terms";
}

export async function startPush(store: Store, rooms: Rooms, options: ServerOptions, log: Log, signal: AbortSignal) {
  const { pushOrigins = [], now = Date.now } = options;
  const keys = await vapidOf(store);
  const contact = pushContactOf(options);
  if (!contact) return new Push(rooms, keys.publicKey, pushOrigins);
  const outbox = new PushOutbox(new PushClient(keys, contact, now, signal), log, now, signal);
  void repeat("sending push messages that waited", OUTBOX_PAUSE, signal, log, () => outbox.sendDue());
  return new Push(rooms, keys.publicKey, pushOrigins, outbox);
}

/** Keeps players' devices, and tells them their news. Without an outbox it only keeps them, for when there is one. */
export class Push {
  readonly publicKey: string;
  readonly #rooms: Rooms;
  readonly #origins: readonly string[];
  readonly #outbox: PushOutbox | undefined;

  constructor(rooms: Rooms, publicKey: string, origins: readonly string[], outbox?: PushOutbox) {
    this.publicKey = publicKey;
    this.#rooms = rooms;
    this.#origins = origins;
    this.#outbox = outbox;
  }

  get sends(): boolean {
    return this.#outbox !== undefined;
  }

  reaches(endpoint: string): boolean {
    return isKnownService(endpoint, this.#origins);
  }

  async subscribe(id: string, token: string, request: PushRequest, language: Language): Promise<Answer<unknown>> {
    if (!this.reaches(request.endpoint)) return deny({ code: "unknown-push-service" });
    return this.#rooms.resubscribe(id, ({ room, keys, size }) => {
      const player = playerOf(room, keys, digest(token));
      if (player === null) return refuse({ why: { code: "not-a-player" } });
      const all = withDevice(keys.subscriptions, { ...request, player, language });
      if (all === keys.subscriptions) return accept(all);
      if (fullness(room, size) >= 1) return refuse({ why: { code: "room-full" } });
      return accept(
        all.filter((held) => held.player === player || room.seats.some((seat) => seat.player === held.player)),
      );
    });
  }

  unsubscribe(id: string, token: string, endpoint: string): Promise<Answer<unknown>> {
    return this.#rooms.resubscribe(id, ({ room, keys }) => {
      const player = playerOf(room, keys, digest(token));
      if (player === null) return refuse({ why: { code: "not-a-player" } });
      return accept(withoutDevice(keys.subscriptions, { player, endpoint }));
    });
  }

  /** Only the process that wrote an entry calls this. */
  announce({ room, keys }: LoadedRoom, entry: RoomEntry): void {
    const { id } = room;
    for (const device of keys.subscriptions) {
      const news = newsFor(device.player, room, entry);
      if (!news || !this.reaches(device.endpoint)) continue;
      void this.#outbox?.send({
        device,
        topic: digest(id).slice(0, 32),
        text: JSON.stringify(writePush(room, news, device.language)),
        isWanted: () => this.#isSubscribed(id, device),
        forgetDevice: () =>
          this.#rooms.resubscribe(id, ({ keys }) => accept(withoutDevice(keys.subscriptions, device))),
      });
    }
  }

  async #isSubscribed(id: string, device: Subscription): Promise<boolean> {
    const current = await this.#rooms.resubscribe(id, ({ keys }) => accept(keys.subscriptions));
    if (!current.ok) return false;
    const { room, keys } = current.value;
    const seated = room.seats.some((seat) => seat.player === device.player);
    return seated && withoutDevice(keys.subscriptions, device) !== keys.subscriptions;
  }
}
