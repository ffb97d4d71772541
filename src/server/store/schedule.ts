import { join } from "node:path";
import type { Log } from "../log.ts";
import { DEFAULTS, type ServerOptions } from "../options.ts";
import { repeat } from "../repeat.ts";
import { backUpIfDue } from "./backups.ts";
import type { Store } from "./store.ts";

const LONGEST_PAUSE = 60_000;
const HOUR = 3_600_000;

/** Backs up whenever one is due, until `signal`. */
export async function keepBackups(store: Store, options: ServerOptions, log: Log, signal: AbortSignal): Promise<void> {
  const { now = Date.now, dataDir = DEFAULTS.dataDir } = options;
  const schedule = {
    folder: options.backupDir ?? join(dataDir, "backups"),
    // Every process of a shared database would make its own, so there they are asked for.
    everyHours: options.backupHours ?? (store.peers ? 0 : DEFAULTS.backupHours),
    keep: options.backupsKept ?? DEFAULTS.backupsKept,
  };
  if (schedule.everyHours === 0) return;
  await repeat("backup", Math.min(LONGEST_PAUSE, schedule.everyHours * HOUR), signal, log, async () => {
    const made = await backUpIfDue(store, schedule, now(), signal);
    if (made) log[made.unreadable.length > 0 ? "error" : "info"](made, "backed up");
  });
}
