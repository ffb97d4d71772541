import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from "kysely";
import { type Database, ENTRY_COLUMNS, StoreError, type Tables } from "./database.ts";
import { SqliteConnection } from "./sqlite-connection.ts";

const INSERT = `insert into entries (${ENTRY_COLUMNS}) values (${ENTRY_COLUMNS.map(() => "?")}) on conflict do nothing`;

/** One connection that holds the file for itself, so a second server on the same folder is refused. */
export async function openSqlite(file: string, mustExist: boolean): Promise<Database> {
  if (!existsSync(file)) {
    if (mustExist) throw new StoreError("not-a-store");
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    // The file holds the dice's secrets. SQLite gives its journal the same permissions.
    await writeFile(file, "", { flag: "a", mode: 0o600 });
  }
  const connection = new SqliteConnection(resolve(file));
  const run = (text: string) => connection.ask<void>({ type: "script", text });
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => connection,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (of) => new SqliteIntrospector(of),
    },
  });

  let adopted = false;
  return {
    db,
    connect: () => run("pragma locking_mode = exclusive"),
    // Holding the file is every lock at once.
    lockSchema: async () => {},
    lockOutServers: async () => {},
    emptyJournal: () => run("pragma wal_checkpoint(truncate)"),
    async adopt() {
      await run("pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on");
      adopted = true;
    },
    insert: (rows) =>
      connection.ask({ type: "batch", text: INSERT, each: rows.map((row) => ENTRY_COLUMNS.map((name) => row[name])) }),
    async close() {
      try {
        // Without these, libsql keeps its lock until the process ends. They also leave the store as one file.
        if (adopted) await run("pragma journal_mode = delete");
        await run("pragma locking_mode = normal; select count(*) from sqlite_master");
      } catch {
        // On a full disk the journal stays, and the next start reads it.
      }
      await connection.destroy();
    },
  };
}
