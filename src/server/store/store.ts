import { join } from "node:path";
import { type Kysely, sql } from "kysely";
import { DEFAULTS, type ServerOptions } from "../options.ts";
import {
  blamesRow,
  type Database,
  type EntryKey,
  type EntryRow,
  type Peers,
  storeError,
  type Tables,
} from "./database.ts";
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

const insertion = (db: Kysely<Tables>, rows: readonly EntryRow[]) =>
  db
    .insertInto("entries")
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();

/** Every query, the same for both databases. Each failure is a `StoreError`. */
export class Store {
  readonly db: Kysely<Tables>;
  readonly peers: Peers | undefined;
  readonly close: () => Promise<void>;
  /** Resolves once the row is on disk: true, or false if another writer already has its number. */
  readonly append: (row: EntryRow) => Promise<boolean>;

  private constructor(database: Database) {
    this.db = database.db;
    this.peers = database.peers;
    this.close = () => database.close();
    this.append = groupCommit({
      maxGroup: MAX_GROUP,
      write: (rows: readonly EntryRow[]) => database.insert(rows).catch(fail),
      blamesItem: blamesRow,
    });
  }

  static async open(address: StoreAddress, { mustExist = false } = {}): Promise<Store> {
    let database: Database | undefined;
    try {
      database =
        "url" in address
          ? (await import("./postgres.ts")).openPostgres(address.url)
          : openSqlite(address.file, mustExist);
      await database.connect();
      await migrate(database, mustExist);
      return new Store(database);
    } catch (error) {
      await database?.close();
      return fail(error);
    }
  }

  /** Like `append`, and empties all of the room's earlier rows. Their keys stay, so that no late writer can reuse one. */
  async appendLast(row: EntryRow): Promise<boolean> {
    const erase = async (db: Kysely<Tables>) => {
      if (!(await insertion(db, [row])).numInsertedOrUpdatedRows) return false;
      const blank = { size: 0, checksum: 0, wake_at: null, hidden: "", body: "" };
      await db
        .updateTable("entries")
        .set(blank)
        .where("room", "=", row.room)
        .where("number", "<", row.number)
        .execute();
      return true;
    };
    const appended = await this.db.transaction().execute(erase).catch(fail);
    this.peers?.tell([row.room]);
    return appended;
  }

  #from(room: string, from: number) {
    return this.db.selectFrom("entries").where("room", "=", room).where("number", ">=", from).orderBy("number");
  }

  /** The rows from `from` on, without their text. */
  outline(room: string, from: number, limit: number): Promise<Pick<EntryRow, "number" | "at" | "size">[]> {
    return this.#from(room, from).select(["number", "at", "size"]).limit(limit).execute().catch(fail);
  }

  /** The next rows from `from` on, few enough to hold in memory for each reader. Empty at the end. */
  async page(room: string, from: number): Promise<EntryRow[]> {
    let size = 0;
    let count = 0;
    for (const row of await this.outline(room, from, PAGE_ROWS)) {
      if (size >= PAGE_SIZE) break;
      size += row.size;
      count++;
    }
    return count === 0 ? [] : this.#from(room, from).selectAll().limit(count).execute().catch(fail);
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

  async ping(): Promise<void> {
    await this.db.selectFrom("settings").select("name").limit(1).execute().catch(fail);
  }
}
