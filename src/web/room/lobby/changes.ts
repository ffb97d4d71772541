import type { PlayerId, Room } from "../../../room/room.ts";
import type { Terms } from "../../../room/terms.ts";

/** The terms as a player last accepted them, if a change has since withdrawn that. */
export function lastAccepted(room: Room, player: PlayerId | null): Terms | undefined {
  if (room.state || !room.seats.some((seat) => player !== null && seat.player === player && !seat.accepted)) return;
  let [present, accepted]: (Terms | undefined)[] = [];
  for (const line of room.threads.referee) {
    if (line.type !== "notice") continue;
    if ("terms" in line.fact) present = line.fact.terms;
    if (line.fact.type === "accepted" && line.by === player) accepted = present;
  }
  return accepted;
}
