import type { Notice, PlayerId, Room } from "../../room/room.ts";
import { type Ruling, rulingOf } from "../../room/ruling.ts";
import { bilingual, type Language, listed } from "../language.ts";

export const ORGANISER = bilingual("主催者", "Organiser");

const WORDS = bilingual(
  {
    opened: (locked: boolean) => `主催者が部屋を開きました${locked ? "（対戦条件は固定）" : ""}`,
    openedFor: (event: string) => `大会「${event}」の試合として、主催者の決めた条件で開かれました`,
    locked: (locked: boolean): string =>
      locked ? "主催者が対戦条件を固定しました" : "主催者が対戦条件の固定を解除しました",
    recruits: "主催者が参加者の募集を始めました",
    newLink: "主催者が募集リンクを作り直しました",
    closed: "主催者が募集を締め切りました",
    terms: "主催者が対戦条件を変えました",
    prepared: (name: string) => `主催者が、${name}のキャラクターを用意しました`,
    bot: (seat: number, on: boolean) =>
      `主催者が、${seat}人目の席を${on ? "CPUに任せました" : "CPUから空席に戻しました"}`,
    seated: (seat: number) => `主催者が、${seat}人目の席に着きました`,
    started: (count: number) => `主催者が、集まった${count}人で始めることにしました`,
    reissued: (name: string) => `主催者が、${name}の席の招待リンクを発行し直しました`,
    takenOver: (name: string) => `${name}の席が、招待リンクで引き継がれました`,
    freed: (name: string) => `主催者が、${name}の席を空けました`,
    retired: (name: string) => `主催者が、${name}を退場させました`,
    spectators: (open: boolean) => `主催者が観戦スレッドを${open ? "開きました" : "閉じました"}`,
    ruled: (winners: string, reason: string) =>
      `主催者の裁定：${winners ? `${winners}の勝利、相手は降参の扱い` : "引き分け"}${reason && `（理由：${reason}）`}`,
    calledOff: "この試合は、大会の側で打ち切られました",
  },
  {
    opened: (locked) => `The organiser opened the room${locked ? ", with its terms locked" : ""}`,
    openedFor: (event) => `Opened as a match of ${event}, on the organiser's terms`,
    locked: (locked) => `The organiser ${locked ? "locked" : "unlocked"} the terms`,
    recruits: "The organiser began recruiting",
    newLink: "The organiser replaced the recruiting link",
    closed: "The organiser stopped recruiting",
    terms: "The organiser changed the terms",
    prepared: (name) => `The organiser prepared the character ${name}`,
    bot: (seat, on) => `The organiser ${on ? `handed seat ${seat} to a bot` : `took the bot out of seat ${seat}`}`,
    seated: (seat) => `The organiser took seat ${seat}`,
    started: (count) => `The organiser chose to start with the ${count} who had come`,
    reissued: (name) => `The organiser issued a new invite for ${name}'s seat`,
    takenOver: (name) => `${name}'s seat was taken over by invite`,
    freed: (name) => `The organiser freed ${name}'s seat`,
    retired: (name) => `The organiser retired ${name}`,
    spectators: (open) => `The organiser ${open ? "opened" : "closed"} the spectators' thread`,
    ruled: (winners, reason) =>
      `The organiser's ruling: ${winners ? `victory for ${winners}, with the rest recorded as conceding` : "a draw"}${reason && ` (reason: ${reason})`}`,
    calledOff: "The event called this match off",
  },
);

/** Seats move and change hands before the start, so each line is worded from the room as it then stood. */
interface Then {
  names: readonly string[];
  holders: (PlayerId | null)[];
  recruiting: boolean;
  started: boolean;
}

function advance(then: Then, { fact }: Notice): void {
  if ("terms" in fact) then.names = fact.terms.settings.fighters.map(({ name }) => name);
  if (fact.type === "terms-set")
    then.holders = fact.seats.map((from) => (from === null ? null : (then.holders[from] ?? null)));
  if (fact.type === "joined") then.holders[fact.seat] = fact.player;
  if (fact.type === "left" || (fact.type === "retired" && !then.started)) then.holders[fact.seat] = null;
  if (fact.type === "recruiting") then.recruiting = fact.serial !== null;
  if (fact.type === "started") then.started = true;
}

/** The names on the side of a seat. */
export function sideOfSeat({ rules, terms: { settings } }: Room, seat: number, language: Language): string {
  const sides = rules.sides(settings);
  return listed(
    settings.fighters.flatMap(({ name }, index) => (sides[index] === sides[seat] ? name : [])),
    language,
  );
}

const describeRuling = (room: Room, { winner, reason }: Ruling, language: Language): string =>
  WORDS[language].ruled(winner === null ? "" : sideOfSeat(room, winner, language), reason);

function describe(room: Room, { fact, by }: Notice, then: Then, language: Language): string | undefined {
  const words = WORDS[language];
  const name = (seat: number) => then.names[seat] ?? "";
  const isAnothers = (seat: number) => (then.holders[seat] ?? by) !== by;
  if (fact.type === "organised") return fact.event ? words.openedFor(fact.event.name) : words.opened(fact.locked);
  if (fact.type === "called-off") return words.calledOff;
  if (fact.type === "joined" && isAnothers(fact.seat)) return words.takenOver(name(fact.seat));
  if (by !== room.organiser?.player) return;
  switch (fact.type) {
    case "terms-locked":
      return words.locked(fact.locked);
    case "recruiting":
      return fact.serial === null ? words.closed : then.recruiting ? words.newLink : words.recruits;
    case "terms-set":
      if (fact.restated) return;
      if (fact.seat === null) return fact.keepsAcceptance ? words.started(fact.seats.length) : words.terms;
      if (fact.keepsAcceptance || then.holders[fact.seat] === by) return;
      return words.prepared(fact.terms.settings.fighters[fact.seat]?.name ?? "");
    case "bot-set":
      return words.bot(fact.seat + 1, fact.bot !== null);
    case "joined":
      return words.seated(fact.seat + 1);
    case "invited":
      return isAnothers(fact.seat) ? words.reissued(name(fact.seat)) : undefined;
    case "retired":
      return words[then.started ? "retired" : "freed"](name(fact.seat));
    case "spectators-set":
      return words.spectators(fact.open);
    case "ruled":
      return describeRuling(room, fact, language);
    default:
      return;
  }
}

type OrganiserLog = ReadonlyMap<Notice, string>;

const written = bilingual(new WeakMap<Room, OrganiserLog>(), new WeakMap());

/** Every use of the organiser's powers, in order, in words. */
export function organiserLog(room: Room, language: Language): OrganiserLog {
  const known = written[language].get(room);
  if (known) return known;
  const log = new Map<Notice, string>();
  const then: Then = { names: [], holders: [], recruiting: false, started: false };
  for (const line of room.organiser ? room.threads.referee : []) {
    if (line.type !== "notice") continue;
    const text = describe(room, line, then, language);
    if (text) log.set(line, text);
    advance(then, line);
  }
  written[language].set(room, log);
  return log;
}

export function standingRuling(room: Room, language: Language): string | undefined {
  const ruling = rulingOf(room);
  return ruling && describeRuling(room, ruling, language);
}
