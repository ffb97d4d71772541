import type { MatchResult } from "../../event/entries.ts";
import { type ClubEvent, type EventMatch, entrantOf } from "../../event/event.ts";
import type { Score } from "../../event/terms.ts";
import { bilingual, type Language } from "../language.ts";

const WORDS = bilingual(
  {
    won: (winner: string) => `${winner}の勝ち`,
    draw: "引き分け",
    neither: "両者負け",
    withdrawal: (winner: string, loser: string) => `${winner}の不戦勝（${loser}が棄権）`,
    "no-show": (winner: string, loser: string) => `${winner}の不戦勝（${loser}が期限までに対戦せず）`,
    both: { withdrawal: "両者棄権", "no-show": "両者不戦敗（期限までに対戦せず）" },
    causes: { played: "", forum: "（掲示板で対戦）", ruling: "（主催者の裁定）" },
    roll: (one: number, other: number) => `${one}対${other}`,
    tieBreak: (winner: string, rolls: string[]) =>
      `ダイス勝負（1D100）は${rolls.join("、振り直して")}で、${winner}の勝ち`,
    diverged: (now?: string) =>
      `対戦部屋では${now ? `結果が「${now}」に変わりました` : "決着が巻き戻されました"}が、次の試合が始まっているため、大会の結果はそのままです。訂正できるのは主催者だけです。`,
  },
  {
    won: (winner) => `${winner} won`,
    draw: "Drawn",
    neither: "Both lost",
    withdrawal: (winner, loser) => `${winner} won by walkover (${loser} withdrew)`,
    "no-show": (winner, loser) => `${winner} won by walkover (${loser} missed the deadline)`,
    both: { withdrawal: "Both withdrew", "no-show": "Both lost by walkover (they missed the deadline)" },
    causes: { played: "", forum: " (played in the forum)", ruling: " (the organiser's ruling)" },
    roll: (one, other) => `${one} to ${other}`,
    tieBreak: (winner, rolls) => `${winner} won the deciding roll (d100): ${rolls.join(", then ")}`,
    diverged: (now) =>
      `${now ? `The room's result is now “${now}”` : "The room's result was rewound"}, but a later match has begun, so the event's result stands. Only the organiser can correct it.`,
  },
);

export type Names = readonly [string, string];

/** Those who played it, whoever holds their places now. */
export const namesIn = (event: ClubEvent, { entrants: [one, other] }: Pick<EventMatch, "entrants">): Names => [
  entrantOf(event, one).fighter.name,
  entrantOf(event, other).fighter.name,
];

export const versus = (names: readonly string[]): string => names.join(" vs ");

export function describeScore([one, other]: Names, score: Score, language: Language): string {
  const words = WORDS[language];
  return score === "draw" || score === "neither" ? words[score] : words.won(score === "first" ? one : other);
}

export function describeMatchResult(names: Names, result: MatchResult, language: Language): string {
  const [words, { score }, cause] = [WORDS[language], result, result.ruled ? "ruling" : result.cause];
  if (cause !== "withdrawal" && cause !== "no-show") return describeScore(names, score, language) + words.causes[cause];
  if (score === "first") return words[cause](names[0], names[1]);
  return score === "second" ? words[cause](names[1], names[0]) : words.both[cause];
}

export function describeTieBreak(
  names: Names,
  { winner, rolls }: NonNullable<EventMatch["tieBreak"]>,
  language: Language,
): string {
  const words = WORDS[language];
  return words.tieBreak(
    names[winner],
    rolls.map(([one, other]) => words.roll(one, other)),
  );
}

export const describeDivergence = (names: Names, score: Score | null, language: Language): string =>
  WORDS[language].diverged(score ? describeScore(names, score, language) : undefined);
