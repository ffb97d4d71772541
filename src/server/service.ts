import { join } from "node:path";
import { Bots } from "./bots/bots.ts";
import type { Log } from "./log.ts";
import { DEFAULTS, type ServerOptions } from "./options.ts";
import { repeat } from "./repeat.ts";
import { Ledgers } from "./rooms/ledgers.ts";
import { Push, vapidOf } from "./rooms/push.ts";
import { Rooms } from "./rooms/rooms.ts";
import { Streams } from "./rooms/streams.ts";
import { Upkeep } from "./rooms/upkeep.ts";
import { backUpIfDue } from "./store/backups.ts";
import { generationOf } from "./store/copy.ts";
import type { Store } from "./store/store.ts";

const SECOND = 1000;
const PING_PAUSE = 20 * SECOND;
const BACKUP_CHECK_PAUSE = 60 * SECOND;

/** Everything behind the routes. */
export interface Service {
  readonly store: Store;
  readonly ledgers: Ledgers;
  readonly rooms: Rooms;
  readonly streams: Streams;
  readonly push: Push;
  now(): number;
  /** Ends the streams and the background work. Requests under way can still finish. */
  stop(): Promise<void>;
}

export async function startService(store: Store, options: ServerOptions, log: Log): Promise<Service> {
  const { now = Date.now, publicUrl, pushOrigins = [], dataDir = DEFAULTS.dataDir } = options;
  const generation = await generationOf(store);
  const vapid = await vapidOf(store);
  const stopping = new AbortController();
  const { signal } = stopping;

  const streams = new Streams(store, now);
  const ledgers = new Ledgers(store, log, now, {
    written(ledger, { entry }, row) {
      streams.publish(row);
      push.announce(ledger, entry);
      upkeep.consider(ledger);
    },
    loaded: (ledger) => upkeep.consider(ledger),
  });
  const rooms = new Rooms(ledgers, generation, now);
  const bots = new Bots();
  const upkeep: Upkeep = new Upkeep({ store, ledgers, rooms, bots, log, generation, signal, now });
  const contact = options.pushContact ?? (publicUrl?.startsWith("https:") ? publicUrl : "mailto:host@mogisen.invalid");
  const push: Push = new Push(rooms, vapid, { contact, origins: pushOrigins }, log, signal);

  await store.peers?.listen((room) => {
    ledgers.markBehind(room);
    // What this fails to read, `refreshAll` finds.
    streams.refresh(room).catch(() => {});
  });

  const every = (pause: number, name: string, chore: () => unknown) => repeat(name, pause, signal, log, chore);
  const chores = [
    every(SECOND, "waking rooms", () => upkeep.wakeDue()),
    every(SECOND, "freeing idle rooms", () => ledgers.evict()),
    every(PING_PAUSE, "pinging streams", () => streams.ping()),
  ];
  if (store.peers) chores.push(every(2 * SECOND, "catching streams up", () => streams.refreshAll()));
  const plan = {
    folder: options.backupDir ?? join(dataDir, "backups"),
    // Every process of a shared database would make its own, so there they are asked for.
    everyHours: options.backupHours ?? (store.peers ? 0 : DEFAULTS.backupHours),
    keep: options.backupsKept ?? DEFAULTS.backupsKept,
  };
  const backUp = async () => {
    const made = await backUpIfDue(store, plan, now(), signal);
    if (made) log[made.unreadable.length > 0 ? "error" : "info"](made, "backed up");
  };
  if (plan.everyHours > 0)
    chores.push(every(Math.min(BACKUP_CHECK_PAUSE, plan.everyHours * 3600 * SECOND), "backup", backUp));

  async function stop(): Promise<void> {
    stopping.abort();
    streams.close();
    bots.close();
    await Promise.all([...chores, upkeep.settled()]);
  }
  return { store, ledgers, rooms, streams, push, now, stop };
}
