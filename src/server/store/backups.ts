import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { type Copied, fill } from "./copy.ts";
import { StoreError } from "./database.ts";
import { type Dump, dumpOf } from "./dump.ts";
import { type Store, withStore } from "./store.ts";

const BACKUP_NAME = /^mogisen-\d{8}T\d{6}Z\.db$/;
const PARTIAL = ".partial";
const HOUR = 3_600_000;

interface BackupSchedule {
  readonly folder: string;
  readonly everyHours: number;
  readonly keep: number;
}

export const stampOf = (time: number): string => new Date(time).toISOString().replace(/[-:]|\.\d+/g, "");

/** Writes a SQLite file, whichever database the dump is of. The file has its name only once it is whole. */
export async function backUp(dump: Dump, file: string, signal?: AbortSignal): Promise<Copied> {
  const partial = `${file}.${randomUUID()}${PARTIAL}`;
  try {
    // In many small commits: syncing it all at once would hold up the disk, and every move with it.
    const copied = await withStore({ file: partial }, {}, (copy) => fill(copy, dump, signal));
    // Closing folds the journal into the file, unless there was no room to.
    if (existsSync(`${partial}-wal`)) throw new StoreError("full");
    await rename(partial, file);
    return copied;
  } finally {
    await Promise.all([partial, `${partial}-wal`].map((left) => rm(left, { force: true })));
  }
}

/** Backs up if the folder's newest backup is too old, and then removes the oldest. Gives what it wrote, if anything. */
export async function backUpIfDue(store: Store, schedule: BackupSchedule, now: number, signal?: AbortSignal) {
  await mkdir(schedule.folder, { recursive: true, mode: 0o700 });
  const names = (await readdir(schedule.folder)).sort();
  const backups = names.filter((name) => BACKUP_NAME.test(name));
  const lastDue = `mogisen-${stampOf(now - schedule.everyHours * HOUR)}.db`;
  if ((backups.at(-1) ?? "") > lastDue) return undefined;
  const file = join(schedule.folder, `mogisen-${stampOf(now)}.db`);
  const copied = await backUp(dumpOf(store), file, signal);
  const abandoned = names.filter((name) => name.startsWith("mogisen-") && name.includes(PARTIAL) && name < lastDue);
  const expired = backups.slice(0, Math.max(0, backups.length + 1 - schedule.keep));
  await Promise.all([...abandoned, ...expired].map((name) => rm(join(schedule.folder, name), { force: true })));
  return { file, ...copied };
}
