import type { Kysely } from "kysely";
import type { Database, EntryKey, EntryRow, Tables } from "./database.ts";

// A deleted room keeps its last row, and the keys of the others, so that no late writer can reuse one.

/** A setting of this name and the room's id stands for as long as any of its text may be left. */
export const ERASING = "erasing:";

const BLANK = { size: 0, checksum: 0, wake_at: null, hidden: "", body: "" };

export async function blank(db: Kysely<Tables>, room: string, from: number, before: number): Promise<void> {
  const rows = db.updateTable("entries").where("room", "=", room).where("number", ">=", from);
  await rows.where("number", "<", before).set(BLANK).execute();
}

/** Stores a room's last row and empties its first, by which every reader knows that the room is gone. */
export const beginErasure = (db: Kysely<Tables>, last: EntryRow): Promise<boolean> =>
  db.transaction().execute(async (transaction) => {
    const insertion = transaction.insertInto("entries").values(last);
    const inserted = await insertion.onConflict((conflict) => conflict.doNothing()).executeTakeFirstOrThrow();
    if (!inserted.numInsertedOrUpdatedRows) return false;
    await blank(transaction, last.room, 0, 1);
    const note = transaction.insertInto("settings").values({ name: ERASING + last.room, value: String(last.number) });
    await note.execute();
    return true;
  });

/** The last row of each room whose erasure has begun and not ended. */
export async function unfinishedErasures(db: Kysely<Tables>): Promise<EntryKey[]> {
  const notes = await db.selectFrom("settings").selectAll().where("name", "like", `${ERASING}%`).execute();
  return notes.map(({ name, value }) => ({ room: name.slice(ERASING.length), number: Number(value) }));
}

/** A page at a time, so that other rooms' moves go in between. */
export async function finishErasure(
  database: Database,
  { room, number: last }: EntryKey,
  pageEnd: (from: number) => Promise<number | undefined>,
): Promise<void> {
  for (let from = 1; from < last; ) {
    const before = Math.min(last, (await pageEnd(from)) ?? last);
    await blank(database.db, room, from, before);
    from = before;
  }
  await database.emptyJournal();
  await database.db
    .deleteFrom("settings")
    .where("name", "=", ERASING + room)
    .execute();
}
