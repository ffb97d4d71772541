import { type EntryRow, GENERATION_SETTING, isErased, StoreError, type Tables } from "./database.ts";
import { ERASING } from "./erasure.ts";
import { SCHEMA_SETTING } from "./migrations.ts";
import type { Store } from "./store.ts";

const ROOMS_IN_QUERY = 500;

export type DumpPart =
  | { readonly type: "settings"; readonly settings: readonly Tables["settings"][] }
  | { readonly type: "rows"; readonly rows: readonly EntryRow[] }
  /** The room's rows before that number were, or are being, erased. */
  | { readonly type: "erased"; readonly room: string; readonly before: number }
  | { readonly type: "room-end"; readonly room: string; readonly whole: boolean };

export type Dump = AsyncIterable<DumpPart>;

async function* roomIds({ db }: Store): AsyncGenerator<string> {
  const rooms = db.selectFrom("entries").select("room").distinct().orderBy("room").limit(ROOMS_IN_QUERY);
  let found = await rooms.execute();
  for (let last = found.at(-1); last; last = found.at(-1)) {
    yield* found.map(({ room }) => room);
    found = await rooms.where("room", ">", last.room).execute();
  }
}

async function* dumpRoom(store: Store, room: string): Dump {
  try {
    for await (const rows of store.pages(room)) yield { type: "rows", rows };
    const [first] = await store.outline(room, 0, 1);
    const last = first && isErased(first) && (await store.lastRow(room));
    if (last) yield { type: "erased", room, before: last.number };
    yield { type: "room-end", room, whole: true };
  } catch (error) {
    if (!(error instanceof StoreError && error.fault === "damaged")) throw error;
    yield { type: "room-end", room, whole: false };
  }
}

/** All that a copy needs, a page at a time. The store may be in use: each room comes as it stood at some moment. */
export async function* dumpOf(store: Store): Dump {
  const settings = await store.db
    .selectFrom("settings")
    .selectAll()
    .where("name", "not in", [SCHEMA_SETTING, GENERATION_SETTING])
    .where("name", "not like", `${ERASING}%`)
    .execute();
  yield { type: "settings", settings };
  for await (const room of roomIds(store)) yield* dumpRoom(store, room);
}
