import { type Kysely, sql } from "kysely";
import { type Database, StoreError, type Tables } from "./database.ts";

/** A store at version n has had the first n. Append only: a released migration never changes. */
const MIGRATIONS: readonly ((db: Kysely<Tables>) => Promise<void>)[] = [
  async ({ schema }) => {
    await schema
      .createTable("settings")
      .addColumn("name", "text", (column) => column.primaryKey())
      .addColumn("value", "text", (column) => column.notNull())
      .execute();
    await schema
      .createTable("entries")
      .addColumn("room", "text", (column) => column.notNull())
      .addColumn("number", "integer", (column) => column.notNull())
      .addColumn("at", "bigint", (column) => column.notNull())
      .addColumn("size", "integer", (column) => column.notNull())
      .addColumn("checksum", "bigint", (column) => column.notNull())
      .addColumn("wake_at", "bigint")
      .addColumn("hidden", "text", (column) => column.notNull())
      .addColumn("body", "text", (column) => column.notNull())
      .addPrimaryKeyConstraint("entries_key", ["room", "number"])
      .execute();
    await schema
      .createIndex("entries_wake")
      .on("entries")
      .column("wake_at")
      .where(sql.ref("wake_at"), "is not", null)
      .execute();
  },
];

export const SCHEMA_SETTING = "schema";

const NO_SUCH_TABLE = /no such table|relation "settings" does not exist/;

async function versionOf(db: Kysely<Tables>): Promise<number> {
  try {
    const row = await db.selectFrom("settings").select("value").where("name", "=", SCHEMA_SETTING).executeTakeFirst();
    if (!row) throw new StoreError("not-a-store");
    return Number(row.value);
  } catch (error) {
    if (error instanceof Error && NO_SUCH_TABLE.test(error.message)) return 0;
    throw error;
  }
}

/**
 * Brings the store up to date, all or nothing. Kysely's own migrator would write to a newer store before
 * refusing it, and runs no transaction on SQLite.
 */
export async function migrate(database: Database, mustExist: boolean): Promise<void> {
  const { db } = database;
  const found = await versionOf(db);
  if (found > MIGRATIONS.length) throw new StoreError("newer");
  if (found === 0 && mustExist) throw new StoreError("not-a-store");
  await database.adopt();
  if (found === MIGRATIONS.length) return;
  await db.transaction().execute(async (transaction) => {
    await database.lockSchema(transaction);
    // Another process may have migrated while this one waited for the lock.
    const version = database.peers ? await versionOf(db) : found;
    if (version >= MIGRATIONS.length) return;
    for (const migration of MIGRATIONS.slice(version)) await migration(transaction);
    const value = String(MIGRATIONS.length);
    await transaction
      .insertInto("settings")
      .values({ name: SCHEMA_SETTING, value })
      .onConflict((conflict) => conflict.column("name").doUpdateSet({ value }))
      .execute();
  });
}
