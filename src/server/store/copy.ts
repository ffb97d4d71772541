import type { Kysely } from "kysely";
import { roomTag } from "../log.ts";
import { type EntryRow, StoreError, type Tables } from "./database.ts";
import { type Dump, dumpOf } from "./dump.ts";
import { blank } from "./erasure.ts";
import { SCHEMA_SETTING } from "./migrations.ts";
import type { Store } from "./store.ts";

const BATCH_ROWS = 1000;
const BATCH_SIZE = 250_000;

export interface Copied {
  readonly rooms: number;
  /** The rooms that the database could not read to their end. They must not cost the others their backup. */
  readonly unreadable: readonly string[];
}

interface Destination {
  readonly db: Kysely<Tables>;
  appendAll(rows: readonly EntryRow[]): Promise<unknown>;
}

/** Writes a dump where there are no rooms. The copy has no generation until a server gives it one. */
export async function fill(to: Destination, dump: Dump, signal?: AbortSignal): Promise<Copied> {
  const copied = { rooms: 0, unreadable: [] as string[] };
  const batch: EntryRow[] = [];
  const flush = () => batch.length > 0 && to.appendAll(batch.splice(0));
  for await (const part of dump) {
    signal?.throwIfAborted();
    switch (part.type) {
      case "settings":
        await to.db.deleteFrom("settings").where("name", "!=", SCHEMA_SETTING).execute();
        if (part.settings.length > 0) await to.db.insertInto("settings").values(part.settings).execute();
        break;
      case "rows":
        batch.push(...part.rows);
        if (batch.length >= BATCH_ROWS || batch.reduce((sum, { size }) => sum + size, 0) >= BATCH_SIZE) await flush();
        break;
      case "erased":
        await flush();
        await blank(to.db, part.room, 0, part.before);
        break;
      case "room-end":
        if (part.whole) copied.rooms++;
        else copied.unreadable.push(roomTag(part.room));
    }
  }
  await flush();
  return copied;
}

/** Copies every room into a store that has none and that no server is using, all or nothing. */
export const copyStore = (from: Store, to: Store, signal?: AbortSignal): Promise<Copied> =>
  to.withoutServers(async (db) => {
    if (await db.selectFrom("entries").select("room").limit(1).executeTakeFirst()) throw new StoreError("not-empty");
    return fill({ db, appendAll: (rows) => db.insertInto("entries").values(rows).execute() }, dumpOf(from), signal);
  });
