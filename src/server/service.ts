import { Bots } from "./bots/bots.ts";
import type { Log } from "./log.ts";
import type { ServerOptions } from "./options.ts";
import { repeat } from "./repeat.ts";
import { type Push, startPush } from "./rooms/push.ts";
import { RoomCache } from "./rooms/room-cache.ts";
import { Rooms } from "./rooms/rooms.ts";
import { Streams } from "./rooms/streams.ts";
import { Upkeep } from "./rooms/upkeep.ts";
import { generationOf } from "./store/copy.ts";
import { keepBackups } from "./store/schedule.ts";
import type { Store } from "./store/store.ts";

const SECOND = 1000;
const PING_PAUSE = 20 * SECOND;

/** Everything behind the routes. */
export interface Service {
  readonly store: Store;
  readonly cache: RoomCache;
  readonly rooms: Rooms;
  readonly streams: Streams;
  readonly push: Push;
  now(): number;
  /** Ends the streams and the background work. Requests under way can still finish. */
  stop(): Promise<void>;
}

export async function startService(store: Store, options: ServerOptions, log: Log): Promise<Service> {
  const { now = Date.now } = options;
  const generation = await generationOf(store);
  const stopping = new AbortController();
  const { signal } = stopping;

  const streams = new Streams(store, now);
  const cache = new RoomCache(store, log, now, {
    written(loaded, { entry }, row) {
      streams.publish(row);
      push.announce(loaded, entry);
      upkeep.consider(loaded);
    },
    loaded: (room) => upkeep.consider(room),
  });
  const rooms = new Rooms(cache, generation, now);
  const bots = new Bots();
  const upkeep: Upkeep = new Upkeep({ store, cache, rooms, bots, log, generation, signal, now });
  const push: Push = await startPush(store, rooms, options, log, signal);

  await store.peers?.listen((room) => {
    cache.markBehind(room);
    // What this fails to read, `refreshAll` finds.
    streams.refresh(room).catch(() => {});
  });

  const every = (pause: number, name: string, chore: () => unknown) => repeat(name, pause, signal, log, chore);
  const chores = [
    every(SECOND, "waking rooms", () => upkeep.wakeDue()),
    every(SECOND, "freeing idle rooms", () => cache.evict()),
    every(PING_PAUSE, "pinging streams", () => streams.ping()),
  ];
  if (store.peers) chores.push(every(2 * SECOND, "catching streams up", () => streams.refreshAll()));
  chores.push(keepBackups(store, options, log, signal));

  async function stop(): Promise<void> {
    stopping.abort();
    streams.close();
    bots.close();
    await Promise.all([...chores, upkeep.settled()]);
  }
  return { store, cache, rooms, streams, push, now, stop };
}
