import { itemAt } from "../rules/result.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { type Fact, type FactOf, ROOM_FORMAT, type RoomEntry } from "./entries.ts";
import { applyFact, changed, emptyRoom, type Shortcuts } from "./facts.ts";
import type { Line, Room, Seat, Stamp } from "./room.ts";

/** Folds a room's entries, from its first. No rule runs. Throws if they are not a room that this version can read. */
export function openRoom(ruleSets: readonly RuleSet[], entries: readonly RoomEntry[]): Room {
  const created = itemAt(itemAt(entries, 0).facts, 0);
  const rules =
    created.type === "created" && created.format === ROOM_FORMAT && ruleSets.find(({ id }) => id === created.rules);
  if (!rules) throw new Error("The first entry does not open a room of a known format and rule set.");
  return absorbAll(emptyRoom(rules, created), entries);
}

/** The room after further entries. Those that it already has are skipped, and `room` stays as it was. */
export function extendRoom(room: Room, entries: readonly RoomEntry[]): Room {
  const fresh = entries.filter(({ number }) => number >= room.length);
  if (fresh.length === 0) return room;
  const { threads } = room;
  return absorbAll(
    {
      ...room,
      threads: { referee: [...threads.referee], roleplay: [...threads.roleplay], spectators: [...threads.spectators] },
    },
    fresh,
  );
}

const absorbAll = (first: Room, entries: readonly RoomEntry[]): Room =>
  entries.reduce((room, entry) => absorbEntry(room, entry), first);

/**
 * Like `extendRoom`, but grows the room's threads in place, so that its cost does not depend on their length.
 * The room that was passed in must not be used again.
 */
export function absorbEntry(before: Room, entry: RoomEntry, shortcuts?: Shortcuts): Room {
  const applied = entry.facts.reduce((room, fact) => applyFact(room, fact, stampOf(entry), shortcuts), before);
  return closeEntry(before, applied, entry);
}

const stampOf = ({ number, at, by }: RoomEntry): Stamp => ({ number, at, by });

/** The rest of `absorbEntry`, for whoever decided the entry, and so has the `room` that its facts lead to. */
export function closeEntry(before: Room, room: Room, entry: RoomEntry): Room {
  const { number, at } = entry;
  if (number !== before.length) throw new Error(`Entry ${number} came where ${before.length} was due.`);
  let { moves } = before;
  for (const fact of entry.facts) recordFact(room, fact, entry, fact.type === "moved" ? moves++ : moves);
  const seats = room.seats.map((seat, index) => afterEntry(seat, entry, entry.awaited.includes(index)));
  return changed(room, { length: number + 1, updatedAt: at, seats });
}

function afterEntry(seat: Seat, { at, by }: RoomEntry, awaited: boolean): Seat {
  const present = by !== null && seat.player === by;
  const awaitedSince = awaited ? (present ? at : (seat.awaitedSince ?? at)) : null;
  // A player who comes back before anyone has used the reissued invite keeps the seat.
  const invite = present && seat.invite?.by !== by ? null : seat.invite;
  return awaitedSince === seat.awaitedSince && invite === seat.invite ? seat : { ...seat, awaitedSince, invite };
}

const inPlace = <Item>(list: readonly Item[]) => list as Item[];

/** A post goes with the move that its own fighter makes next in the same entry. An upgrade may come between them. */
function moveWith(moves: number, post: FactOf<"posted">, { facts }: RoomEntry): number | null {
  const [next, afterNext] = facts.slice(facts.indexOf(post) + 1);
  const upgrading = next?.type === "moved" && next.move.type === "upgrade";
  const made = upgrading ? afterNext : next;
  const own =
    made?.type === "moved" && made.roll === undefined && "fighter" in made.move && made.move.fighter === post.seat;
  return own ? moves + Number(upgrading) : null;
}

/** Adds a fact's line to its thread. The match had `moves` entries before it. */
function recordFact({ threads, terms }: Room, fact: Fact, entry: RoomEntry, moves: number): void {
  const stamp = stampOf(entry);
  switch (fact.type) {
    case "look-set":
    case "contributed":
      return;
    case "posted": {
      const { seat, name, text, portrait, author: by = stamp.by } = fact;
      const move = moveWith(moves, fact, entry);
      inPlace<Line>(threads[fact.thread]).push({
        type: "post",
        ...stamp,
        by,
        seat,
        name,
        text,
        ...(portrait && { portrait }),
        correctedAt: null,
        move,
      });
      return;
    }
    case "corrected":
      for (const thread of Object.values<readonly Line[]>(threads)) {
        const index = thread.findLastIndex((line) => line.type === "post" && line.number === fact.post);
        const post = thread[index];
        if (post?.type === "post") inPlace(thread)[index] = { ...post, text: fact.text, correctedAt: stamp.at };
      }
      return;
    case "terms-set":
      inPlace(threads.referee).push({ type: "notice", ...stamp, fact: { ...fact, terms } });
      return;
    case "moved": {
      const typed = fact.move.type === "roll" && fact.move.dice !== null;
      const { number, at, by } = stamp;
      const roll = fact.roll ?? (typed ? "typed" : null);
      inPlace(threads.referee).push({ type: "move", number, at, by, index: moves, roll });
      return;
    }
    default:
      inPlace(threads.referee).push({ type: "notice", ...stamp, fact });
  }
}
