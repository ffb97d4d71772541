import { randomUUID } from "node:crypto";
import type { Kysely } from "kysely";
import { roomTag } from "../log.ts";
import { StoreError, storeError, type Tables } from "./database.ts";
import { SCHEMA_SETTING } from "./migrations.ts";
import type { Store } from "./store.ts";

const GENERATION_SETTING = "generation";
const ROOMS_IN_QUERY = 500;

/**
 * Names this copy of the store. A room whose secret was made under another name may have lost rolls that its
 * players saw, so it starts a new commitment before it rolls again.
 */
export const generationOf = (store: Store): Promise<string> => store.setting(GENERATION_SETTING, randomUUID);

export async function startGeneration(db: Kysely<Tables>): Promise<void> {
  await db.deleteFrom("settings").where("name", "=", GENERATION_SETTING).execute();
}

async function* roomIds({ db }: Store): AsyncGenerator<string> {
  const rooms = db.selectFrom("entries").select("room").distinct().orderBy("room").limit(ROOMS_IN_QUERY);
  let found = await rooms.execute();
  for (let last = found.at(-1); last; last = found.at(-1)) {
    yield* found.map(({ room }) => room);
    found = await rooms.where("room", ">", last.room).execute();
  }
}

export interface Copied {
  readonly rooms: number;
  /** The rooms that the database could not read to their end. They must not cost the others their backup. */
  readonly unreadable: readonly string[];
}

/**
 * Copies every room into a store that has none, all or nothing. The source may be in
 * use: rooms only grow, so each is copied as it stood at some moment.
 */
export async function copyStore(from: Store, to: Store, signal?: AbortSignal): Promise<Copied> {
  const copy = async (db: Kysely<Tables>) => {
    if (await db.selectFrom("entries").select("room").limit(1).executeTakeFirst()) throw new StoreError("not-empty");
    const settings = await from.db.selectFrom("settings").selectAll().where("name", "!=", SCHEMA_SETTING).execute();
    await db.deleteFrom("settings").where("name", "!=", SCHEMA_SETTING).execute();
    if (settings.length > 0) await db.insertInto("settings").values(settings).execute();
    await startGeneration(db);
    const copied = { rooms: 0, unreadable: [] as string[] };
    for await (const room of roomIds(from)) {
      try {
        for await (const rows of from.pages(room)) {
          await db.insertInto("entries").values(rows).execute();
          signal?.throwIfAborted();
        }
        copied.rooms++;
      } catch (error) {
        if (!(error instanceof StoreError && error.fault === "damaged")) throw error;
        copied.unreadable.push(roomTag(room));
      }
    }
    return copied;
  };
  return to.db
    .transaction()
    .execute(copy)
    .catch((error) => Promise.reject(storeError(error)));
}
