import { existsSync } from "node:fs";
import { copyFile, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Deletion, deleteLog } from "../rooms/delete-room.ts";
import { backUp, stampOf } from "./backups.ts";
import { askServer } from "./control.ts";
import { type Copied, copyStore } from "./copy.ts";
import { StoreError } from "./database.ts";
import { type Dump, type DumpPart, dumpOf } from "./dump.ts";
import { addressOf, type Place, Store, withStore } from "./store.ts";

// What the host's commands do to a store.

const EXISTING = { mustExist: true };

/** Does `directly`, or if a server holds the SQLite file, `throughServer`. */
async function reach<Value>(
  place: Place,
  directly: (store: Store) => Promise<Value>,
  throughServer: (storeFile: string) => Promise<Value>,
): Promise<Value> {
  const address = addressOf(place);
  return withStore(address, EXISTING, directly).catch((error) =>
    error instanceof StoreError && error.fault === "in-use" && "file" in address
      ? throughServer(address.file)
      : Promise.reject(error),
  );
}

export function backUpTo(file: string, place: Place): Promise<Copied> {
  async function write(dump: Dump): Promise<Copied> {
    // Claiming the name first fails on a file that is already there, which may be the only good backup.
    await writeFile(file, "", { flag: "wx" });
    return backUp(dump, file).catch((error) => rm(file).then(() => Promise.reject(error)));
  }
  return reach(
    place,
    (store) => write(dumpOf(store)),
    (storeFile) => write(askServer<DumpPart>(storeFile, { type: "dump" })),
  );
}

export const deleteRoomIn = (place: Place, room: string, now: number, withRooms = false): Promise<Deletion> =>
  reach(
    place,
    (store) => deleteLog(store, { room, withRooms }, now),
    async (storeFile) => {
      for await (const deletion of askServer<Deletion>(storeFile, { type: "delete-room", room, withRooms }))
        return deletion;
      throw new StoreError("unavailable");
    },
  );

export const copyBetween = (from: Place, to: Place): Promise<Copied> =>
  withStore(addressOf(from), EXISTING, (source) => withStore(addressOf(to), {}, (target) => copyStore(source, target)));

export const renewDice = (place: Place): Promise<void> =>
  withStore(addressOf(place), EXISTING, (store) => store.startGeneration());

interface Restored extends Copied {
  /** Where the SQLite store that was there has gone. */
  readonly setAside?: string;
}

/** A PostgreSQL database must have no rooms. */
export async function restoreFrom(backup: string, place: Place, now: number): Promise<Restored> {
  const target = addressOf(place);
  const folder = await mkdtemp(join(tmpdir(), "mogisen-"));
  try {
    // Opening a store migrates it, and the backup should stay as it is.
    const file = join(folder, "backup.db");
    await copyFile(backup, file);
    return await withStore({ file }, EXISTING, async (source) =>
      "url" in target
        ? withStore(target, {}, (store) => copyStore(source, store))
        : replaceFile(target.file, source, now),
    );
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function replaceFile(file: string, source: Store, now: number): Promise<Restored> {
  const occupied = existsSync(file);
  // Whatever else is wrong with the old store, it must not be taken from under a running server.
  await Store.open({ file }, EXISTING).then(
    (store) => store.close(),
    (error) => (error.fault === "in-use" ? Promise.reject(error) : undefined),
  );
  const copied = await backUp(dumpOf(source), `${file}.restored`);
  const setAside = `${file}.before-${stampOf(now)}`;
  for (const suffix of ["-wal", ""]) if (existsSync(file + suffix)) await rename(file + suffix, setAside + suffix);
  await rename(`${file}.restored`, file);
  return occupied ? { ...copied, setAside } : copied;
}
