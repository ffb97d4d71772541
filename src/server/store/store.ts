import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { type Kysely, sql } from "kysely";
import { DEFAULTS, type ServerOptions } from "../options.ts";
import {
  blamesRow,
  type Database,
  type EntryKey,
  type EntryRow,
  GENERATION_SETTING,
  type Peers,
  StoreError,
  storeError,
  type Tables,
} from "./database.ts";
import { beginErasure, finishErasure, unfinishedErasures } from "./erasure.ts";
import { groupCommit } from "./group-commit.ts";
import { migrate } from "./migrations.ts";
import { openSqlite } from "./sqlite.ts";

type StoreAddress = { readonly file: string } | { readonly url: string };

export type Place = Pick<ServerOptions, "dataDir" | "databaseUrl">;

export const addressOf = ({ databaseUrl, dataDir = DEFAULTS.dataDir }: Place): StoreAddress =>
  databaseUrl ? { url: databaseUrl } : { file: join(dataDir, "mogisen.db") };

export async function withStore<Value>(
  address: StoreAddress,
  options: { readonly mustExist?: boolean },
  work: (store: Store) => Promise<Value>,
): Promise<Value> {
  const store = await Store.open(address, options);
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

const MAX_GROUP = 100;
/** A row may hold twelve sheets, and a few such rows together would fill the SQLite thread's heap. */
const GROUP_SIZE = 2_000_000;
const PAGE_ROWS = 500;
const PAGE_SIZE = 256_000;
const KEYS_IN_QUERY = 500;

const fail = (error: unknown): never => {
  throw storeError(error);
};

const keyIn = (keys: readonly EntryKey[]) => {
  const pairs = keys.map(({ room, number }) => sql`(${room}, cast(${number} as integer))`);
  return sql<boolean>`(room, number) in (select * from (values ${sql.join(pairs)}) as wanted)`;
};

/** Every query, the same for both databases. Each failure is a `StoreError`. */
export class Store {
  readonly db: Kysely<Tables>;
  readonly peers: Peers | undefined;
  /** Resolves once the row is on disk: true, or false if another writer already has its number. */
  readonly append = groupCommit({
    weigh: ({ size }: EntryRow) => Math.max(1 / MAX_GROUP, size / GROUP_SIZE),
    write: (rows: readonly EntryRow[]) => this.appendAll(rows),
    blamesItem: blamesRow,
  });
  readonly #database: Database;
  #generation: string | undefined;
  #erasing: Promise<unknown> = Promise.resolve();

  private constructor(database: Database) {
    this.db = database.db;
    this.peers = database.peers;
    this.#database = database;
  }

  static async open(address: StoreAddress, { mustExist = false } = {}): Promise<Store> {
    let database: Database | undefined;
    try {
      database =
        "url" in address
          ? (await import("./postgres.ts")).openPostgres(address.url)
          : await openSqlite(address.file, mustExist);
      await database.connect();
      await migrate(database, mustExist);
      return new Store(database);
    } catch (error) {
      await database?.close();
      return fail(error);
    }
  }

  async close(): Promise<void> {
    await this.#erasing;
    await this.#database.close();
  }

  /** Like `append`, for rows that stand or fall together. */
  async appendAll(rows: readonly EntryRow[]): Promise<boolean[]> {
    const stored = await this.#database.insert(rows, this.#generation).catch(fail);
    if (!stored.includes(true)) await this.ping();
    return stored;
  }

  /** Like `append`, and from then on the room reads as deleted. Its text goes with `finishErasures`. */
  async appendLast(row: EntryRow): Promise<boolean> {
    const appended = await beginErasure(this.db, row).catch(fail);
    this.peers?.tell([row.room]);
    return appended;
  }

  /** Erases what is left of one deleted room, or of all whose erasure a crash or a fault cut short. */
  finishErasures(room?: string): Promise<void> {
    const finished = this.#erasing.then(async () => {
      const failures: unknown[] = [];
      for (const last of await unfinishedErasures(this.db)) {
        if (room !== undefined && last.room !== room) continue;
        const pageEnd = (from: number) => this.#pageEnd(last.room, from);
        await finishErasure(this.#database, last, pageEnd).catch((error) => failures.push(error));
      }
      if (failures.length > 0) throw failures[0];
    });
    this.#erasing = finished.catch(() => {});
    return finished.catch(fail);
  }

  /** One transaction, which is refused while a server runs. */
  withoutServers<Value>(work: (db: Kysely<Tables>) => Promise<Value>): Promise<Value> {
    const locked = (db: Kysely<Tables>) => this.#database.lockOutServers(db).then(() => work(db));
    return this.db.transaction().execute(locked).catch(fail);
  }

  #from(room: string, from: number) {
    return this.db.selectFrom("entries").where("room", "=", room).where("number", ">=", from).orderBy("number");
  }

  /** The rows from `from` on, without their text. */
  outline(room: string, from: number, limit: number): Promise<Pick<EntryRow, "number" | "at" | "size">[]> {
    return this.#from(room, from).select(["number", "at", "size"]).limit(limit).execute().catch(fail);
  }

  /** The number after the page that starts at `from`, if any row is left. */
  async #pageEnd(room: string, from: number): Promise<number | undefined> {
    let size = 0;
    let end: number | undefined;
    for (const row of await this.outline(room, from, PAGE_ROWS)) {
      if (size >= PAGE_SIZE) break;
      size += row.size;
      end = row.number + 1;
    }
    return end;
  }

  /** The next rows from `from` on, few enough to hold in memory for each reader. Empty at the end. */
  async page(room: string, from: number): Promise<EntryRow[]> {
    const end = await this.#pageEnd(room, from);
    return end === undefined ? [] : this.#from(room, from).where("number", "<", end).selectAll().execute().catch(fail);
  }

  lastRow(room: string): Promise<EntryRow | undefined> {
    const rows = this.db.selectFrom("entries").selectAll().where("room", "=", room);
    return rows.orderBy("number", "desc").limit(1).executeTakeFirst().catch(fail);
  }

  async *pages(room: string, from = 0): AsyncGenerator<EntryRow[]> {
    let rows = await this.page(room, from);
    for (let last = rows.at(-1); last; last = rows.at(-1)) {
      yield rows;
      rows = await this.page(room, last.number + 1);
    }
  }

  /** The rooms of those keys that are stored. */
  async roomsHaving(keys: readonly EntryKey[]): Promise<string[]> {
    const rooms: string[] = [];
    for (let start = 0; start < keys.length; start += KEYS_IN_QUERY) {
      const wanted = keyIn(keys.slice(start, start + KEYS_IN_QUERY));
      const found = await this.db.selectFrom("entries").select("room").where(wanted).execute().catch(fail);
      rooms.push(...found.map(({ room }) => room));
    }
    return rooms;
  }

  async roomsDue(now: number): Promise<string[]> {
    const due = this.db.selectFrom("entries").select("room").where("wake_at", "<=", now).limit(PAGE_ROWS);
    return [...new Set((await due.execute().catch(fail)).map(({ room }) => room))];
  }

  async clearDue(room: string, now: number): Promise<void> {
    const due = this.db.updateTable("entries").where("wake_at", "<=", now).where("room", "=", room);
    await due.set({ wake_at: null }).execute().catch(fail);
  }

  /** A value that all processes share, made by whichever asks first. */
  async setting(name: string, make: () => string): Promise<string> {
    const stored = this.db.selectFrom("settings").select("value").where("name", "=", name);
    const found = await stored.executeTakeFirst().catch(fail);
    if (found) return found.value;
    const made = this.db.insertInto("settings").values({ name, value: make() });
    await made
      .onConflict((conflict) => conflict.doNothing())
      .execute()
      .catch(fail);
    return (await stored.executeTakeFirstOrThrow().catch(fail)).value;
  }

  /**
   * Names this copy of the store. A room whose secret was made under another name may have lost rolls that its
   * players saw, so it starts a new commitment before it rolls again. If the name changes later, this connection
   * stores no more moves.
   */
  async holdGeneration(): Promise<string> {
    this.#generation = await this.setting(GENERATION_SETTING, randomUUID);
    return this.#generation;
  }

  async startGeneration(): Promise<void> {
    await this.withoutServers((db) => db.deleteFrom("settings").where("name", "=", GENERATION_SETTING).execute());
  }

  /** Fails unless moves can be stored. */
  async ping(): Promise<void> {
    const stored = this.db.selectFrom("settings").select("value").where("name", "=", GENERATION_SETTING);
    const found = await stored.executeTakeFirst().catch(fail);
    if (this.#generation && found?.value !== this.#generation) throw new StoreError("restored");
  }
}
