import type { Line } from "../../../../../text/script/lines.ts";
import { MINUS } from "../../../engine/words/lexicon.ts";
import { effectAt } from "../../../engine/words/read-effects.ts";
import type { Draft } from "../draft.ts";
import { type Entry, effectsIn } from "../entries.ts";
import { type Figure, isFigure, isStatLine, statTokens } from "../stat-tokens.ts";
import { isProse } from "./noise.ts";
import { isFurniture, isSentence } from "./prose.ts";

const SIGNED = new RegExp(`^(?:[+±]|${MINUS})`);
/** A word of some other game or club, with its number: 追撃20. */
const NUMBERED_WORD = /^[\p{Script=Han}\p{Script=Katakana}ーa-z]{1,8} ?[+-]?\d+%?(?:$|[、, /【])/u;

export const lacksEffects = ({ effects }: Entry): boolean => effects.every(({ type }) => type === "cost");

/** Each stat that a line gives a number. */
function numberedStats(line: Line): { figure: Figure; sign: string | undefined }[] {
  const tokens = statTokens(line);
  return tokens.flatMap((token, at) => {
    const next = tokens[at + 1];
    if (!isFigure(token) || next?.type !== "amount") return [];
    return { figure: token.figure, sign: SIGNED.exec(next.raw.normalize("NFKC"))?.[0] };
  });
}

export const hasModifier = (line: Line): boolean => numberedStats(line).some(({ sign }) => sign);

/** Whether a line opens with an effect or a condition, and so not with a name. */
export const opensWithEffect = (line: Line): boolean =>
  effectAt(line.text, 0) !== undefined ||
  NUMBERED_WORD.test(line.text.folded) ||
  /^[^:、, ]*(?:時|とき|場合|なら)[、,]/.test(line.text.folded);

/**
 * What a line under a skill or an item is. A signed number there is an effect. Only a bare number, such as `HP1000`,
 * can begin the sheet's own stats, and where it might also be an effect the answer is `doubtful`.
 */
export function underEntry(line: Line, entry: Entry, { figures }: Draft): "effects" | "stats" | "doubtful" | "other" {
  const { text } = line;
  const numbered = numberedStats(line);
  const isSigned = numbered.some(({ sign }) => sign);
  const awaitsCost = typeof entry.head !== "string" && !entry.effects.some(({ type }) => type === "cost");
  const effects = effectsIn(text).filter(({ type }) => type !== "unknown");
  const hasWords = effects.some(({ type }) => type !== "modifier" && type !== "cost");
  const bare = numbered.filter(({ figure, sign }) => !sign && !(figure === "ap" && awaitsCost));
  if (bare.length === 0 || !isStatLine(line) || isProse(line)) {
    if (isSigned || /[【[]/.test(text.folded.charAt(0)))
      return isStatLine(line) && !isSigned && !hasWords
        ? "stats"
        : isFurniture(text) && !isSigned
          ? "other"
          : "effects";
    if (isFurniture(text) || (isSentence(text) && /[。.!]$/.test(text.folded))) return "other";
    if (effects.length > 0 || /【.+】/.test(text.folded)) return "effects";
    if (isStatLine(line) && !isProse(line)) return "stats";
    return opensWithEffect(line) && (NUMBERED_WORD.test(text.folded) || !effectAt(text, 0)) ? "effects" : "other";
  }
  if (bare.some(({ figure }) => figure === "hp" || figure === "normalRange") && !hasWords) return "stats";
  if (hasWords || numbered.some(({ sign }) => sign === "+")) return "effects";
  if (!lacksEffects(entry)) return isSigned ? "doubtful" : "stats";
  return isSigned || bare.every(({ figure }) => figures.has(figure)) ? "effects" : "doubtful";
}
