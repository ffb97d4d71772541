import type { Proposal } from "./actions.ts";
import type { RoomRefusal } from "./refusals.ts";
import type { Offer, PlayerId, RoomState } from "./room.ts";

function isRetired({ seats }: RoomState, player: PlayerId | null): boolean {
  const held = seats.filter((seat) => player !== null && seat.player === player);
  return held.length > 0 && held.every(({ retired }) => retired !== null);
}

/** Undoing a result and deleting the record take the word of everyone who played. */
const needsEveryone = (room: RoomState, type: Proposal["type"]): boolean =>
  type === "delete" || Boolean(room.state?.outcome);

/**
 * Whether `player` now speaks for `earlier`, who has no seat left and gave them every seat that they hold. Such an
 * invite gives no more than a private link would. Someone with a seat of their own never gains a second say.
 */
export const isHeir = ({ seats }: RoomState, player: PlayerId, earlier: PlayerId): boolean =>
  seats.every((seat) => seat.player !== earlier && (seat.player !== player || seat.handedOverBy === earlier));

/** Why this player's offer could not be agreed to, whatever the rules say of it. */
export function offerRefusal(room: RoomState, by: PlayerId | null, type: Proposal["type"]): RoomRefusal | undefined {
  if (isRetired(room, by)) return { code: "player-retired" };
  if (!needsEveryone(room, type)) return;
  const isOver = Boolean(room.state?.outcome) || room.calledOff;
  // Or the first to come by a link that recruits could delete the room alone.
  if (!isOver && room.organiser && room.organiser.player !== by) return { code: "not-the-organiser" };
  // A new token may be anyone's, the offerer's included, so a reissued seat carries no say of its earlier player's.
  if (room.played.some((player) => !room.seats.some((seat) => seat.player === player))) {
    return { code: "player-replaced" };
  }
  const wouldStallPlay = !isOver && room.played.some((player) => isRetired(room, player));
  return wouldStallPlay ? { code: "delete-after-result" } : undefined;
}

/** Why this player may not reissue or retire another's seat, however long it has been absent. */
export function removalRefusal(room: RoomState, by: PlayerId | null): RoomRefusal | undefined {
  if (room.state?.outcome) return { code: "seats-final" };
  return isRetired(room, by) ? { code: "player-retired" } : undefined;
}

/** Whether an offer waits for this seat. Bots are never asked, and of a command only the other sides are. */
export function isAsked(room: RoomState, { by, agreed, proposal }: Offer, seat: number): boolean {
  const { player = null, retired = null } = room.seats[seat] ?? {};
  if (player === null || player === by || agreed.includes(player)) return false;
  if (retired !== null) return needsEveryone(room, proposal.type) && isRetired(room, player);
  if (proposal.type !== "command") return true;
  const sides = room.rules.sides(room.terms.settings);
  return sides[seat] !== sides[proposal.fighter];
}
