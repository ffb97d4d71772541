import type { EventEntry } from "../../event/entries.ts";
import { EVENT_ID } from "../../event/wire.ts";
import { deletionOf, type EventLink, type RoomEntry } from "../../room/entries.ts";
import { isErased, StoreError } from "../store/database.ts";
import type { Store } from "../store/store.ts";
import { fromRow, isIntact, toRow } from "./loaded-room.ts";

export type Deletion = "deleted" | "already-deleted" | "no-such-room";

async function eventOf(store: Store, room: string): Promise<EventLink | null | undefined> {
  const [first] = await store.page(room, 0).catch((error) => {
    if (error instanceof StoreError && error.fault === "damaged") return [];
    throw error;
  });
  const facts = first && isIntact(first) ? fromRow(first).entry.facts : [];
  return facts.find((fact) => fact.type === "organised")?.event;
}

/**
 * The host's deletion. It never loads the room, so a damaged one can go too, and it adds an entry like any other
 * writer. `onGrown` is called as soon as that is stored.
 */
export async function deleteRoom(store: Store, room: string, now: number, onGrown = () => {}): Promise<Deletion> {
  for (;;) {
    // In this order, so that a deletion between the two is seen.
    const last = await store.lastRow(room);
    const [first] = await store.outline(room, 0, 1);
    if (!first || !last) return "no-such-room";
    if (isErased(first)) {
      await store.finishErasures(room);
      return "already-deleted";
    }
    const at = Math.max(now, last.at);
    const event = await eventOf(store, room);
    const entry: RoomEntry = { number: last.number + 1, at, by: null, facts: [deletionOf(event)], awaited: [] };
    // No server may be running, so the event is told by whichever next wakes the room.
    if (await store.appendLast(toRow(room, { entry }, event ? now : null))) {
      onGrown();
      await store.finishErasures(room);
      return "deleted";
    }
  }
}

/** Those that can still be read, of a damaged event. */
async function roomsOf(store: Store, event: string): Promise<string[]> {
  const rooms: string[] = [];
  for await (const rows of store.pages(event)) {
    const facts = rows.filter(isIntact).flatMap((row) => fromRow<{ entry: EventEntry }>(row).entry.facts);
    for (const fact of facts) if (fact.type === "opened" && fact.room) rooms.push(fact.room);
  }
  return rooms;
}

/** A room or an event. An event's rooms go first, since only the event knows them: if this is cut short, run it again. */
export async function deleteLog(
  store: Store,
  { room: id, withRooms }: { readonly room: string; readonly withRooms?: boolean },
  now: number,
  onGrown = (_id: string) => {},
): Promise<Deletion> {
  const rooms = withRooms && EVENT_ID.test(id) ? await roomsOf(store, id) : [];
  for (const room of rooms) await deleteRoom(store, room, now, () => onGrown(room));
  return deleteRoom(store, id, now, () => onGrown(id));
}
