import type { Findings } from "../analysis/findings.ts";
import { bilingual, type Language, plural } from "./language.ts";

const WORDS = bilingual(
  {
    about: (turns: number, posts: number) => `約${turns}ターン・約${posts}投稿`,
    atLeast: (turns: number, posts: number) => `${turns}ターン以上・${posts}投稿以上`,
    usually: (from: number, to: number) =>
      from === to ? `8割以上が${from}ターンです。` : `8割が${from}〜${to}ターンです。`,
    unfinished: (share: number, turns: number) => `約${share}%は、${turns}ターンたっても決着しません。`,
    exact: "ルールから計算した平均です。",
    played: (matches: number) => `CPUどうしの${matches}試合の平均です。`,
    space: "",
  },
  {
    about: (turns, posts) => `About ${plural(turns, "turn")} and ${plural(posts, "post")}`,
    atLeast: (turns, posts) => `At least ${plural(turns, "turn")} and ${plural(posts, "post")}`,
    usually: (from, to) =>
      from === to ? `8 in 10 take ${plural(from, "turn")}.` : `8 in 10 take ${from} to ${to} turns.`,
    unfinished: (share, turns) => `About ${share}% are not over after ${turns} turns.`,
    exact: "The mean is worked out from the rules.",
    played: (matches) => `The mean is of ${matches} matches between bots.`,
    space: " ",
  },
);

/** Fewer unfinished matches than this would show as 0%. */
const NOTABLE = 0.005;

/** A third digit would be noise. */
const roughly = (count: number) => Math.round(Number(count.toPrecision(2)));

/** How long a match takes, for someone deciding whether to play it. */
export function lengthInWords(findings: Findings, maxTurns: number, language: Language) {
  const { turns, posts, unfinished, p10, p90, played } = findings;
  const words = WORDS[language];
  const cutShort = unfinished.value >= NOTABLE;
  const spread = cutShort ? words.unfinished(Math.round(unfinished.value * 100), maxTurns) : words.usually(p10, p90);
  return {
    figure: cutShort
      ? words.atLeast(Math.floor(turns.value), Math.floor(posts.value))
      : words.about(roughly(turns.value), roughly(posts.value)),
    detail: spread + words.space + (played === null ? words.exact : words.played(played)),
  };
}
