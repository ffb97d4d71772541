import type { Line } from "../../../../../text/script/lines.ts";
import { perLine } from "../per-line.ts";
import { type Amount, isFigure, type Label, statTokens } from "../stat-tokens.ts";
import { isUnknown, type StatReader } from "../stats.ts";
import { isFurniture, isSentence } from "./prose.ts";

const COPULA = /^(?:です|でした|だ$)/;
const GOES_ON = /\p{Script=Hiragana}|^(?:以[上下内]|未満)/u;
const PARTICLE = /^[をがはにでのと]|^以[上下内]/;
const HIGHEST_DIE = 100;

/** Whether a line is prose, so that no number in it is a stat: `18歳の剣士。`, `HP50%以下で強くなる`. */
export function isProse(line: Line): boolean {
  const tokens = statTokens(line);
  const [words, figures] = [tokens.filter(isUnknown), tokens.filter(isFigure)];
  const [first, second, third, fourth] = tokens;
  if (!first || words.length === 0) return isFurniture(line.text) && figures.length === 0;
  if (first.type === "amount") return true;
  const runsOn = (token: Label | Amount, at: number) =>
    tokens[at - 1]?.type === "amount" && token.gap === "" && PARTICLE.test(token.raw) && !COPULA.test(token.raw);
  if (line.text.folded.endsWith("。") && tokens.some(runsOn)) return true;
  if (isFigure(first) && second?.type === "amount") {
    if (!third || !isUnknown(third) || COPULA.test(third.raw)) return false;
    return third.gap === "" ? GOES_ON.test(third.raw) || fourth?.type !== "amount" : PARTICLE.test(third.raw);
  }
  if (figures.length === 0 && tokens.length > words.length)
    return tokens.at(-1)?.type !== "amount" || isFurniture(line.text);
  return isFurniture(line.text) || (isSentence(line.text) && words.length >= figures.length);
}

export const isNumbers = (line: Line, rangeIsOpen = false): boolean => {
  const tokens = statTokens(line, rangeIsOpen);
  return tokens.length > 0 && tokens.every(({ type }) => type === "amount");
};

/** Numbers, or a heading such as 【ステータス】. */
const endsLabels = perLine((line) => {
  const tokens = statTokens(line);
  return tokens.length === 0 ? /\p{L}/u.test(line.text.folded) : tokens.some(({ type }) => type === "amount");
});

/** Whether a line has words and no number, and none comes below for it: `回避 得意`, or a bare `レベル`. */
export function isIdleLabel(line: Line, below: readonly Line[]): boolean {
  const tokens = statTokens(line);
  if (tokens.length === 0 || tokens.some(({ type }) => type === "amount") || tokens.every(isFigure)) return false;
  const next = below.find(endsLabels);
  return !next || statTokens(next)[0]?.type !== "amount" || (isProse(next) && !isNumbers(next, true));
}

/**
 * Whether a line is numbers that no label waits for, such as the die under a post. After a column of labels and
 * a column of numbers it is `doubtful`, since a label may be missing or unknown.
 */
export function strayNumber(line: Line, next: Line | undefined, { pending }: StatReader): boolean | "doubtful" {
  if (!isNumbers(line)) return false;
  const [only, ...others] = statTokens(line);
  const { labels, amounts } = pending;
  const [last, beforeLast] = [amounts.at(-1), amounts.at(-2)];
  if (!last) return labels.length === 0;
  if (last.line === labels.at(-1)?.line) return true;
  if (only?.type !== "amount" || others.length > 0) return false;
  if (last.line === beforeLast?.line) return true;
  // In a column, one number too many may be a stat's own, unless it ends the stats and a die could show it.
  if (only.value < 0 || only.value > HIGHEST_DIE || (next && isNumbers(next))) return false;
  const column = labels.slice(
    Math.max(
      0,
      labels.findIndex((label) => !isUnknown(label)),
    ),
  );
  return amounts.length >= column.length && (column.length === 1 || "doubtful");
}
