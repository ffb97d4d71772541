import { randomUUID } from "node:crypto";
import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import {
  type Database,
  ENTRY_COLUMNS,
  type EntryKey,
  GENERATION_SETTING,
  type Peers,
  StoreError,
  type Tables,
} from "./database.ts";

const CHANNEL = "mogisen";
const SCHEMA_LOCK = 0x6d6f6769;
/** Each server shares it, and a restore takes it alone. */
const SERVING_LOCK = SCHEMA_LOCK + 1;
const TIMEOUT = 5000;
const RECONNECT_DELAY = 500;

/** In one order, so that two processes whose groups overlap cannot deadlock. */
const INSERT = `insert into entries (${ENTRY_COLUMNS})
  select ${ENTRY_COLUMNS}
  from unnest($1::text[], $2::int[], $3::bigint[], $4::int[], $5::bigint[], $6::bigint[], $7::text[], $8::text[])
  with ordinality as given (${ENTRY_COLUMNS}, place)
  where $9::text is null or exists (select from settings where name = '${GENERATION_SETTING}' and value = $9)
  order by room, number, place on conflict do nothing returning room, number`;

const ignore = () => {};

const keyText = ({ room, number }: EntryKey) => `${number} ${room}`;

/** The driver gives these failures no code, and its messages are never passed on. */
function withCode(error: Error): never {
  if (error.message.includes("does not support SSL")) throw new StoreError("unavailable", "NO_SSL");
  if (error.message.includes("client password must be")) throw new StoreError("unavailable", "NO_PASSWORD");
  throw error;
}

/** By the driver's own reading, which connects to nothing. Given a port that cannot be one, its pool never closes. */
function checkUrl(url: string): void {
  let port: number;
  try {
    ({ port } = new pg.Client(url));
  } catch (error) {
    // It also reads the certificates that the URL names.
    const { syscall, code } = Object(error);
    throw syscall ? new StoreError("unavailable", code) : new StoreError("bad-url");
  }
  if (!(port > 0 && port < 65_536)) throw new StoreError("bad-url");
}

export function openPostgres(url: string): Database {
  checkUrl(url);
  const types = new pg.TypeOverrides();
  // Our largest integers are times in milliseconds, which a number holds exactly.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const config = {
    connectionString: url,
    connectionTimeoutMillis: TIMEOUT,
    query_timeout: 4 * TIMEOUT,
    keepAlive: true,
  };
  const pool = new pg.Pool({ ...config, types });
  // A connection that breaks fails its query, if it has one, and the pool opens another.
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const peers = new Notifications(config, db);
  return {
    db,
    peers,
    async connect() {
      const { rows } = await pool.query<{ server_encoding: string }>("show server_encoding").catch(withCode);
      const encoding = rows[0]?.server_encoding;
      if (encoding !== "UTF8") throw new StoreError("not-utf8", encoding);
    },
    lockSchema: (transaction) => sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(transaction),
    async lockOutServers(transaction) {
      // Long enough for the connection of a server that has just stopped to end.
      await sql`set local lock_timeout = 300`.execute(transaction);
      await sql`select pg_advisory_xact_lock(${SERVING_LOCK})`.execute(transaction);
      await sql`set local lock_timeout to default`.execute(transaction);
    },
    emptyJournal: async () => {},
    adopt: async () => {},
    async insert(rows, generation) {
      const columns = ENTRY_COLUMNS.map((name) => rows.map((row) => row[name]));
      const inserted = new Set((await pool.query<EntryKey>(INSERT, [...columns, generation])).rows.map(keyText));
      peers.tell(rows.map(({ room }) => room));
      // Of two rows with one key, the first has it.
      return rows.map((row) => inserted.delete(keyText(row)));
    },
    async close() {
      await peers.close();
      await db.destroy();
    },
  };
}

class Notifications implements Peers {
  readonly #self = randomUUID();
  readonly #config: pg.ClientConfig;
  readonly #db: Kysely<Tables>;
  #client: pg.Client | undefined;
  #retry: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(config: pg.ClientConfig, db: Kysely<Tables>) {
    this.#config = config;
    this.#db = db;
  }

  /** Sent after the commit and not in it, where NOTIFY would make every writer queue for one lock. */
  tell(rooms: readonly string[]): void {
    sql`select pg_notify(${CHANNEL}, ${[this.#self, ...rooms].join(" ")})`.execute(this.#db).catch(ignore);
  }

  async listen(onGrown: (room: string) => void): Promise<void> {
    const client = new pg.Client(this.#config);
    this.#client = client;
    client.on("error", ignore);
    client.once("end", () => {
      if (!this.#closed) this.#retry = setTimeout(() => this.listen(onGrown), RECONNECT_DELAY);
    });
    client.on("notification", ({ payload = "" }) => {
      const [sender, ...rooms] = payload.split(" ");
      if (sender !== this.#self) for (const room of rooms) onGrown(room);
    });
    try {
      await client.connect();
      await client.query("select pg_advisory_lock_shared($1)", [SERVING_LOCK]);
      await client.query(`listen ${CHANNEL}`);
    } catch {
      await client.end();
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#retry);
    await this.#client?.end();
  }
}
