import type { RoomEntry } from "../../../room/entries.ts";
import type { PlayerId } from "../../../room/room.ts";

export interface LostSeat {
  /** As the seats are numbered now. */
  readonly seat: number;
  /** The entry that took it. */
  readonly number: number;
  readonly at: number;
}

/** The seats that others have taken over from a player, or freed before the start, and that are not theirs again. */
export function seatsLostBy(entries: readonly RoomEntry[], player: PlayerId): LostSeat[] {
  let seats: ("held" | Omit<LostSeat, "seat"> | undefined)[] = [];
  let started = false;
  for (const { number, at, facts } of entries) {
    for (const fact of facts) {
      if (fact.type === "started") started = true;
      else if (fact.type === "terms-set") seats = fact.seats.map((from) => (from === null ? undefined : seats[from]));
      else if (fact.type === "left") seats[fact.seat] = seats[fact.seat] === "held" ? undefined : seats[fact.seat];
      else if (fact.type === "joined" && fact.player === player) seats[fact.seat] = "held";
      else if (fact.type === "joined" || (fact.type === "retired" && !started)) {
        if (seats[fact.seat] === "held") seats[fact.seat] = { number, at };
      }
    }
  }
  return seats.flatMap((loss, seat) => (typeof loss === "object" ? [{ seat, ...loss }] : []));
}
