import type { EventMatch } from "../../event/event.ts";
import { bilingual, plural } from "../language.ts";

const ORDINALS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
const ordinalRules = new Intl.PluralRules("en", { type: "ordinal" });
const ordinal = (rank: number): string => `${rank}${ORDINALS[ordinalRules.select(rank)] ?? "th"}`;

/** What the page, the forum's text, the picture and the keepsake all say of an event. */
export const EVENT_WORDS = bilingual(
  {
    kind: (format: string, entrants: number) => `${format} · ${entrants}人`,
    podium: "表彰台",
    bracket: "トーナメント表",
    table: "順位表",
    matches: "試合",
    pairings: "組み合わせ",
    entrants: "出場者",
    standings: "最終順位",
    log: "大会の記録",
    terms: "大会の決まり",
    read: "試合を読む",
    place: (rank: number) => ["優勝", "準優勝"][rank - 1] ?? `${rank}位`,
    rank: (rank: number) => `${rank}位`,
    sharedPlace: (rank: number) => `${rank}位タイ`,
    columns: { rank: "順位", name: "名前", wins: "勝", draws: "分", losses: "敗", points: "勝点" },
    columnsInFull: { wins: "勝ち", draws: "引き分け", losses: "負け", points: "勝ち点" },
    record: (wins: number, draws: number, losses: number, points: number) =>
      `勝ち点${points}（${wins}勝${draws}分${losses}敗）`,
    advances: "予選通過",
    withdrawn: "棄権",
    winnerOf: (pairing: string) => `${pairing}の勝者`,
    loserOf: (pairing: string) => `${pairing}の敗者`,
    rankIn: (group: string, rank: number) => `${group}${rank}位`,
    nobody: "対戦相手なし",
    byes: "不戦勝",
    resting: "休み",
    bye: (name: string) => `${name}の不戦勝`,
    noMatch: "試合なし",
    states: {
      waiting: "対戦者待ち",
      queued: "前の節の試合待ち",
      open: "開始前",
      forum: "結果待ち",
      playing: "対戦中",
      deleted: "対戦部屋が削除されました",
    },
    marks: { won: "勝ち", lost: "負け", drawn: "引き分け" },
    rematch: (count: number) => (count > 1 ? `再試合${count}` : "再試合"),
    deadline: (time: string) => `期限 ${time}`,
    thread: (host: string) => `スレッドを読む（${host}）`,
  },
  {
    kind: (format, entrants) => `${format} · ${plural(entrants, "entrant")}`,
    podium: "Podium",
    bracket: "Bracket",
    table: "Table",
    matches: "Matches",
    pairings: "Pairings",
    entrants: "Entrants",
    standings: "Final standings",
    log: "The event's log",
    terms: "The event's terms",
    read: "Read the match",
    place: (rank) => ["Champion", "Runner-up"][rank - 1] ?? ordinal(rank),
    rank: ordinal,
    sharedPlace: (rank) => `Joint ${ordinal(rank)}`,
    columns: { rank: "Rank", name: "Name", wins: "W", draws: "D", losses: "L", points: "Pts" },
    columnsInFull: { wins: "Wins", draws: "Draws", losses: "Losses", points: "Points" },
    record: (wins, draws, losses, points) => `${plural(points, "point")} (W${wins} D${draws} L${losses})`,
    advances: "qualified",
    withdrawn: "withdrew",
    winnerOf: (pairing) => `Winner of ${pairing}`,
    loserOf: (pairing) => `Loser of ${pairing}`,
    rankIn: (group, rank) => `${ordinal(rank)} in ${group}`,
    nobody: "No opponent",
    byes: "Byes",
    resting: "Resting",
    bye: (name) => `${name} has a bye`,
    noMatch: "Not played",
    states: {
      waiting: "Waiting for its fighters",
      queued: "Waiting for earlier rounds",
      open: "Not begun",
      forum: "Waiting for the result",
      playing: "In progress",
      deleted: "Its room was deleted",
    },
    marks: { won: "won", lost: "lost", drawn: "drew" },
    rematch: (count) => (count > 1 ? `Rematch ${count}` : "Rematch"),
    deadline: (time) => `Deadline: ${time}`,
    thread: (host) => `Read the thread (${host})`,
  },
);

/** How a match without a result stands. */
export const stateOf = ({ roomDeleted, begun, room }: EventMatch): keyof typeof EVENT_WORDS.ja.states =>
  roomDeleted ? "deleted" : begun ? "playing" : room ? "open" : "forum";

/** Writes a moment in the reader's time zone, which pure code does not know. */
export type WriteTime = (time: number) => string;
