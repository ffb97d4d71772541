import type { Offer, PlayerId, RoomState, Seat } from "./room.ts";

const HOUR = 3_600_000;

const seatsWhere = (room: RoomState, test: (seat: Seat, index: number) => boolean): number[] =>
  room.seats.flatMap((seat, index) => (test(seat, index) ? [index] : []));

export const seatsOf = (room: RoomState, player: PlayerId | null): number[] =>
  seatsWhere(room, (seat) => player !== null && seat.player === player);

export const isVacant = (seat: Seat): boolean => seat.player === null && seat.bot === null;

/** From when the others may reissue or retire this seat, or null while the room is not waiting for its player. */
export function absentFrom(room: RoomState, index: number): number | null {
  const seat = room.seats[index];
  if (!seat || seat.player === null || seat.awaitedSince === null) return null;
  return seat.awaitedSince + room.terms.absenceHours * HOUR;
}

/** The seats that keep the room waiting: for their acceptance, their answer to an offer, or their move. */
export function awaitedSeats(room: RoomState): number[] {
  if (room.deleted) return [];
  if (room.offer) return seatsToAnswer(room, room.offer);
  if (room.state) return [...new Set(room.rules.requests(room.state).map(({ fighter }) => fighter))];
  return room.seats.some(isVacant) ? [] : seatsWhere(room, (seat) => seat.player !== null && !seat.accepted);
}

/** Bots and retired seats agree to everything. A command needs the other sides' consent, and the rest everyone's. */
function seatsToAnswer(room: RoomState, { by, agreed, proposal }: Offer): number[] {
  const sides = room.rules.sides(room.terms.settings);
  return seatsWhere(room, ({ player, retired }, index) => {
    if (player === null || player === by || retired !== null || agreed.includes(player)) return false;
    return proposal.type !== "command" || sides[index] !== sides[proposal.fighter];
  });
}
