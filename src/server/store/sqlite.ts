import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Kysely, SqliteDialect, type SqliteStatement } from "kysely";
import Libsql from "libsql";
import { type Database, StoreError, type Tables } from "./database.ts";

const MAX_STATEMENTS = 256;

/** One connection that holds the file for itself, so a second server on the same folder is refused. */
export function openSqlite(file: string, mustExist: boolean): Database {
  if (!existsSync(file)) {
    if (mustExist) throw new StoreError("not-a-store");
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    // The file holds the dice's secrets. SQLite gives its journal the same permissions.
    writeFileSync(file, "", { flag: "a", mode: 0o600 });
  }
  const connection = new Libsql(file);
  connection.exec("pragma locking_mode = exclusive");

  // libsql frees a statement only when it is collected, and preparing one costs more than running it.
  const statements = new Map<string, SqliteStatement>();
  const prepare = (text: string): SqliteStatement => {
    if (statements.size >= MAX_STATEMENTS) statements.clear();
    const statement = statements.get(text) ?? (connection.prepare(text) as unknown as SqliteStatement);
    statements.set(text, statement);
    return statement;
  };
  const database = {
    prepare,
    close: () => connection.close(),
    get inTransaction() {
      return connection.inTransaction;
    },
  };
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });

  let adopted = false;
  return {
    db,
    lockSchema: async () => {},
    adopt() {
      connection.exec("pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on");
      adopted = true;
    },
    async close() {
      try {
        // Without these, libsql keeps its lock until the process ends. They also leave the store as one file.
        if (adopted) connection.exec("pragma journal_mode = delete");
        connection.exec("pragma locking_mode = normal; select count(*) from sqlite_master");
      } catch {
        // On a full disk the journal stays, and the next start reads it.
      }
      await db.destroy();
    },
  };
}
