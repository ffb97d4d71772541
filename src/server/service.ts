import { Bots } from "./bots/bots.ts";
import { Events } from "./events/events.ts";
import { EVENT_LOG, type EventCache } from "./events/loaded-event.ts";
import { MatchRooms } from "./events/match-rooms.ts";
import { type Log, safely } from "./log.ts";
import type { ServerOptions } from "./options.ts";
import { repeat } from "./repeat.ts";
import { deleteLog } from "./rooms/delete-room.ts";
import { isNewsToEvent } from "./rooms/due.ts";
import { LogCache } from "./rooms/log-cache.ts";
import { type Push, startPush } from "./rooms/push.ts";
import { ROOM_LOG, type RoomCache } from "./rooms/room-cache.ts";
import { Rooms } from "./rooms/rooms.ts";
import { Streams } from "./rooms/streams.ts";
import { Upkeep } from "./rooms/upkeep.ts";
import { type Order, takeOrders } from "./store/control.ts";
import { dumpOf } from "./store/dump.ts";
import { keepBackups } from "./store/schedule.ts";
import { addressOf, type Store } from "./store/store.ts";

const SECOND = 1000;
const ERASING_PAUSE = 10 * SECOND;
const PING_PAUSE = 20 * SECOND;

/** Everything behind the routes. */
export interface Service {
  readonly store: Store;
  readonly cache: RoomCache;
  readonly rooms: Rooms;
  readonly eventCache: EventCache;
  readonly events: Events;
  readonly streams: Streams;
  readonly push: Push;
  now(): number;
  /** Ends the streams and the background work. Requests under way can still finish. */
  stop(): Promise<void>;
}

export async function startService(store: Store, options: ServerOptions, log: Log): Promise<Service> {
  const { now = Date.now } = options;
  const stopping = new AbortController();
  const { signal } = stopping;

  const streams = new Streams(store, now);
  const cache: RoomCache = new LogCache(ROOM_LOG, store, log, now, {
    written(loaded, { entry }, row) {
      streams.publish(row);
      push.announce(loaded, entry);
      upkeep.consider(loaded);
      if (isNewsToEvent(loaded.room, entry)) upkeep.keepInStep(row.room);
    },
    loaded: (room) => upkeep.consider(room),
  });
  const eventCache: EventCache = new LogCache(EVENT_LOG, store, log, now, {
    written(_loaded, _change, row) {
      streams.publish(row);
      if (row.wake_at !== null) upkeep.keepInStep(row.room);
    },
    loaded: (loaded) => events.wasRestored(loaded) && upkeep.keepInStep(loaded.event.id),
  });
  function onGrown(room: string): void {
    eventCache.markBehind(room);
    cache.markBehind(room);
    // What this fails to read, `refreshAll` finds.
    streams.refresh(room).catch(() => {});
  }
  await store.peers?.listen(onGrown);

  const generation = await store.holdGeneration();
  const rooms = new Rooms(cache, generation, now);
  const events: Events = new Events(eventCache, generation, now);
  const matchRooms = new MatchRooms({ store, eventCache, events, cache, rooms, log });
  const bots = new Bots();
  const upkeep: Upkeep = new Upkeep({ store, cache, rooms, matchRooms, bots, log, generation, signal, now });
  const push: Push = await startPush(store, rooms, options, log, signal);

  const every = (pause: number, name: string, chore: () => unknown) => repeat(name, pause, signal, log, chore);
  const chores = [
    every(SECOND, "waking rooms", () => upkeep.wakeDue()),
    every(SECOND, "freeing idle rooms", () => cache.evict()),
    every(SECOND, "freeing idle events", () => eventCache.evict()),
    every(ERASING_PAUSE, "erasing deleted rooms", () => store.finishErasures()),
    every(PING_PAUSE, "pinging streams", () => streams.ping()),
  ];
  if (store.peers) chores.push(every(2 * SECOND, "catching streams up", () => streams.refreshAll()));
  chores.push(keepBackups(store, options, log, signal));

  async function* obey(order: Order): AsyncGenerator<unknown> {
    if (order.type === "dump") yield* dumpOf(store);
    else yield await deleteLog(store, order, now(), onGrown);
  }
  const address = addressOf(options);
  if ("file" in address) {
    await takeOrders(address.file, obey, signal).then(
      ({ stopped }) => chores.push(stopped),
      (error) => log.warn({ error: safely(error) }, "backup and delete-room will need this server stopped"),
    );
  }

  async function stop(): Promise<void> {
    stopping.abort();
    streams.close();
    bots.close();
    await Promise.all([...chores, upkeep.settled()]);
  }
  return { store, cache, rooms, eventCache, events, streams, push, now, stop };
}
