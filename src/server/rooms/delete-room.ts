import type { RoomEntry } from "../../room/entries.ts";
import { isErased } from "../store/database.ts";
import type { Store } from "../store/store.ts";
import { toRow } from "./loaded-room.ts";

export type Deletion = "deleted" | "already-deleted" | "no-such-room";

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
    const entry: RoomEntry = { number: last.number + 1, at, by: null, facts: [{ type: "deleted" }], awaited: [] };
    if (await store.appendLast(toRow(room, { entry }, null))) {
      onGrown();
      await store.finishErasures(room);
      return "deleted";
    }
  }
}
