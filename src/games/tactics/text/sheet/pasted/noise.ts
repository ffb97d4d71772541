import type { Line } from "../../../../../text/script/lines.ts";
import { isFigure, isStatLine, statTokens } from "../stat-tokens.ts";
import { isUnknown, type StatReader } from "../stats.ts";
import { isFurniture, isSentence } from "./prose.ts";

const COPULA = /^(?:です|でした|だ$)/;
const GOES_ON = /\p{Script=Hiragana}|^(?:以[上下内]|未満)/u;
const HIGHEST_DIE = 100;

/** Whether a line is prose, so that no number in it is a stat: `18歳の剣士。`, `HP50%以下で強くなる`. */
export function isProse(line: Line): boolean {
  const tokens = statTokens(line);
  const [words, figures] = [tokens.filter(isUnknown), tokens.filter(isFigure)];
  const [first, second, third, fourth] = tokens;
  if (!first || words.length === 0) return isFurniture(line.text) && figures.length === 0;
  if (first.type === "amount") return true;
  if (isFigure(first) && second?.type === "amount") {
    if (!third || !isUnknown(third) || COPULA.test(third.raw)) return false;
    return third.gap === ""
      ? GOES_ON.test(third.raw) || fourth?.type !== "amount"
      : /^[をがはにでのと]|^以/.test(third.raw);
  }
  if (figures.length === 0 && tokens.length > words.length)
    return tokens.at(-1)?.type !== "amount" || isFurniture(line.text);
  return isFurniture(line.text) || (isSentence(line.text) && words.length >= figures.length);
}

/** Whether a line is a lone number that no label waits for, such as the die under a post. */
export function isStrayNumber(line: Line, next: Line | undefined, { pending }: StatReader): boolean {
  const [only, ...others] = statTokens(line);
  if (only?.type !== "amount" || others.length > 0) return false;
  const { labels, amounts } = pending;
  const [last, beforeLast] = [amounts.at(-1), amounts.at(-2)];
  if (!last) return labels.length === 0;
  if (last.line === labels.at(-1)?.line || last.line === beforeLast?.line) return true;
  // In a column, one number too many may be a stat's own, unless it ends the stats and a die could show it.
  const isComplete = amounts.length >= labels.filter((label) => !isUnknown(label)).length;
  return isComplete && only.value >= 0 && only.value <= HIGHEST_DIE && !(next && isStatLine(next));
}
