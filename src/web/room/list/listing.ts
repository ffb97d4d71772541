import type { Summary } from "../../../room/wire.ts";
import { bilingual, type Language, listed } from "../../../text/language.ts";
import { fillingTitle } from "../../../text/room/vacancies.ts";
import { dateAndTime } from "../../ui/format.ts";
import type { Membership } from "../browser/memberships.ts";
import type { Reply } from "../client/api.ts";

const [MY_MOVE, THEIR_MOVE] = [0, 1];
export const PAST = 2;

const WORDS = bilingual(
  {
    untitled: "対戦部屋",
    checking: "確認中…",
    vacant: "相手の参加を待っています",
    starts: (time: string) => `${time}に開始`,
    waiting: { terms: "対戦条件への同意", offer: "提案への返事", move: "行動" },
    waitingFor: (names: string, what: string) => `${names}の${what}待ち`,
    turn: (turn: number) => `第${turn}ターン`,
    won: (names: string) => `${names}の勝利`,
    drawn: "引き分け",
    recruiting: "参加者を募集中",
    calledOff: "打ち切り",
  },
  {
    untitled: "A room",
    checking: "Checking…",
    vacant: "Waiting for someone to join",
    starts: (time) => `Starts ${time}`,
    waiting: { terms: "accept the terms", offer: "answer an offer", move: "act" },
    waitingFor: (names, what) => `Waiting for ${names} to ${what}`,
    turn: (turn) => `Turn ${turn}`,
    won: (names) => `Victory for ${names}`,
    drawn: "A draw",
    recruiting: "Recruiting",
    calledOff: "Called off",
  },
);

const isTaken = ({ player, bot }: Summary["seats"][number]): boolean => player !== null || bot !== null;

function describe(summary: Summary, language: Language): string {
  const { seats, winners, phase, offer, turn, startsAt, recruiting, calledOff } = summary;
  const words = WORDS[language];
  if (calledOff) return words.calledOff;
  const names = (test: (seat: Summary["seats"][number], index: number) => boolean) =>
    listed(
      seats.filter(test).map(({ name }) => name),
      language,
    );
  const awaited = names((seat) => seat.awaited);
  if (offer !== null) return words.waitingFor(awaited, words.waiting.offer);
  if (winners) return winners.length > 0 ? words.won(names((_, seat) => winners.includes(seat))) : words.drawn;
  if (phase === "playing")
    return `${turn ? `${words.turn(turn)} · ` : ""}${words.waitingFor(awaited, words.waiting.move)}`;
  if (awaited) return words.waitingFor(awaited, words.waiting.terms);
  const full = seats.every(isTaken);
  if (recruiting && !full) return words.recruiting;
  return full && startsAt ? words.starts(dateAndTime(startsAt, language)) : words.vacant;
}

function titleOf({ seats, organiser, recruiting }: Summary, language: Language): string {
  const seated = seats.filter(isTaken).map(({ name }) => name);
  const vacant = seats.length - seated.length;
  if (vacant > 0 && (organiser || recruiting)) return fillingTitle(seated, vacant, language);
  const sides = [...new Set(seats.map(({ side }) => side))];
  const namesOn = (side: number) => seats.flatMap((seat) => (seat.side === side ? [seat.name] : []));
  return sides.map((side) => listed(namesOn(side), language)).join(" vs ");
}

export function listingOf(id: string, membership: Membership, reply: Reply<Summary> | undefined, language: Language) {
  const words = WORDS[language];
  const summary = reply?.ok ? reply.value : undefined;
  const myMove = summary?.seats.some(({ player, awaited }) => awaited && player === membership.player) ?? false;
  const organises = membership.player !== undefined && summary?.organiser?.player === membership.player;
  const seatLost =
    membership.player !== undefined && !organises && summary?.seats.every(({ player }) => player !== membership.player);
  const finished = summary?.phase === "finished" || summary?.calledOff;
  const unknown = reply && !reply.ok ? reply.refusal.message : words.checking;
  return {
    id,
    myMove,
    seatLost,
    organises,
    event: summary?.organiser?.event?.name,
    invited: membership.player === undefined,
    title: summary ? titleOf(summary, language) : (membership.title ?? words.untitled),
    status: summary ? `${describe(summary, language)} · ${dateAndTime(summary.updatedAt, language)}` : unknown,
    rank: myMove ? MY_MOVE : finished ? PAST : THEIR_MOVE,
    updatedAt: summary?.updatedAt ?? 0,
  };
}
