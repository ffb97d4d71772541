import type { Look } from "../../match/look.ts";
import type { PlayerId, Room } from "../../room/room.ts";
import { isOrganiser, isVacant, seatsOf } from "../../room/seats.ts";
import { bilingual, type Language, listed } from "../../text/language.ts";
import { ORGANISER } from "../../text/room/organiser-log.ts";
import { fillingTitle, vacantSeatName } from "../../text/room/vacancies.ts";
import { wordsOf } from "../../text/rule-text.ts";
import { defaultLook, distinctLook } from "../ui/look.tsx";
import { isStandIn } from "./lobby/stand-ins.ts";

const FORMER = bilingual("以前の対戦者", "A former player");

export const seatName = (room: Room, seat: number): string =>
  room.terms.settings.fighters[seat]?.name ?? `#${seat + 1}`;

export const seatLook = (room: Room, seat: number): Look => room.seats[seat]?.look ?? defaultLook(seat);

/** A look for whoever comes to a seat, in a colour that no other seat has chosen. */
export const freeLook = (room: Room, seat: number, look = defaultLook(seat)): Look =>
  distinctLook(
    look,
    room.seats.flatMap((other, index) => (index !== seat && other.look) || []),
  );

export const seatNames = (room: Room, seats: readonly number[], language: Language): string =>
  listed(
    seats.map((seat) => seatName(room, seat)),
    language,
  );

/** A player goes by their characters. Null is a bot. */
export const playerName = (room: Room, player: PlayerId | null, language: Language): string =>
  player === null
    ? "CPU"
    : seatNames(room, seatsOf(room, player), language) || (isOrganiser(room, player) ? ORGANISER : FORMER)[language];

export const vacantSeats = (room: Room): number[] =>
  room.seats.flatMap((seat, index) => (isVacant(seat) ? [index] : []));

/** Where strangers fill a room, a vacant seat stands for nobody, unless a character awaits its own invite there. */
export function isNobodys(room: Room, index: number): boolean {
  const seat = room.seats[index];
  if (!seat || !isVacant(seat) || !(room.organiser || room.recruiting)) return false;
  return room.recruiting !== null || seat.invite === null || isStandIn({ name: seatName(room, index) });
}

/** A seat's name before the start. */
export const seatLabel = (room: Room, seat: number, language: Language): string =>
  isNobodys(room, seat) ? vacantSeatName(seat, language) : seatName(room, seat);

export function roomTitle(room: Room, language: Language): string {
  const vacant = room.organiser || room.recruiting ? vacantSeats(room) : [];
  if (vacant.length === 0) return wordsOf(room.rules, language).sideNames(room.terms.settings).join(" vs ");
  const seated = [...room.seats.keys()].filter((seat) => !vacant.includes(seat)).map((seat) => seatName(room, seat));
  return fillingTitle(seated, vacant.length, language);
}

/** The seats that the room waits for. */
export const awaitedOf = (room: Room): number[] =>
  room.seats.flatMap(({ awaitedSince }, seat) => (awaitedSince === null ? [] : [seat]));

/** An appointment, in full, so that a wrong year or time zone is noticed. */
export const startTime = (time: number, language: Language): string =>
  new Intl.DateTimeFormat(language, {
    year: "numeric",
    month: "short",
    day: "numeric",
    weekday: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  }).format(time);

/** 舞台, from the room's terms or from a rule set that has it among its settings. */
export const stageOf = ({ terms: { stage, settings } }: Room): string =>
  stage || ("stage" in settings ? String(settings.stage) : "");
