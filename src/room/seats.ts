import { isAsked } from "./consent.ts";
import type { PlayerId, RoomState, Seat } from "./room.ts";

const HOUR = 3_600_000;

const seatsWhere = (room: RoomState, test: (seat: Seat, index: number) => boolean): number[] =>
  room.seats.flatMap((seat, index) => (test(seat, index) ? [index] : []));

export const seatsOf = (room: RoomState, player: PlayerId | null): number[] =>
  seatsWhere(room, (seat) => player !== null && seat.player === player);

export const isOrganiser = ({ organiser }: RoomState, player: PlayerId | null): boolean => organiser?.player === player;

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
  const { offer } = room;
  if (offer) return seatsWhere(room, (_, index) => isAsked(room, offer, index));
  if (room.calledOff) return [];
  if (room.state) return [...new Set(room.rules.requests(room.state).map(({ fighter }) => fighter))];
  return room.seats.some(isVacant) ? [] : seatsWhere(room, (seat) => seat.player !== null && !seat.accepted);
}
