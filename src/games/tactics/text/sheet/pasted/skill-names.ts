import { nameSchema } from "../../../../../rules/names.ts";
import type { Phrase } from "../../../../../rules/phrase.ts";
import type { Line } from "../../../../../text/script/lines.ts";
import { effectAt } from "../../../engine/words/read-effects.ts";
import { BUILT_IN } from "../../../engine/words/terms.ts";
import { nameIn } from "../entries.ts";
import { readKey } from "../keys.ts";
import { perLine } from "../per-line.ts";
import { hasModifier, isStatLine } from "../stat-tokens.ts";
import { isOnlyCost } from "./costs.ts";
import { opensWithEffect } from "./effect-lines.ts";
import { isProse } from "./noise.ts";
import { isFullSentence, isFurniture, isSentence } from "./prose.ts";
import { readKindLine, type SkillLine } from "./skills.ts";
import { readHeaderRow } from "./tables.ts";

const MOST_DESCRIPTION_LINES = 5;
const SUBHEADING = /(?:系|一覧|スキル)】?$/;
const NAME_LABEL = /^(?:スキル名|技名|名称)(?: ?:| ) ?/;

/** The lines that may still belong with the one at `at`. */
export const linesBelow = (lines: readonly Line[], at: number, count = MOST_DESCRIPTION_LINES + 1): Line[] =>
  lines.slice(at + 1, at + 1 + count);

/** Text with no label, stat or modifier of its own. */
export const isPlainText = perLine(
  (line) =>
    !readKey(line.text) &&
    (!isStatLine(line) || isProse(line)) &&
    (!hasModifier(line) || (isProse(line) && isSentence(line.text))) &&
    !readHeaderRow(line),
);

function likenessToName(text: Phrase): number {
  if (NAME_LABEL.test(text.folded)) return 3;
  if (isFullSentence(text) || isFurniture(text) || isOnlyCost(text)) return 0;
  const isEffect = opensWithEffect(text) && !(/^【.*】$/.test(text.folded) && !effectAt(text, 1, BUILT_IN));
  return isSentence(text) || isEffect || SUBHEADING.test(text.folded) ? 1 : 2;
}

export interface NamedAbove {
  readonly skill: SkillLine;
  readonly description: readonly Line[];
}

/**
 * The skill that `text` names, if its kind comes below with only a description or its cost between. Of the lines above a kind,
 * the one most like a name is taken, and `claim` settles a tie.
 */
export function skillNamedBy(text: Phrase, below: readonly Line[], claim: "labelled" | "first" | "last") {
  const isCostAbove = (line: Line, next?: Line) => next && isOnlyCost(line.text) && readKindLine(next);
  const at = below.findIndex(
    (line, at) => (!isPlainText(line) && !isCostAbove(line, below[at + 1])) || readKindLine(line),
  );
  const [line, description] = [below[at], below.slice(0, at)];
  const skill = line && !readKey(line.text) ? readKindLine(line) : undefined;
  if (skill?.name !== "") return undefined;
  const name = nameIn(text.slice(NAME_LABEL.exec(text.folded)?.[0].length ?? 0));
  const own = likenessToName(text) + (claim === "first" ? 0.5 : 0);
  const isBest = description.every((other) => likenessToName(other.text) < own) && nameSchema.safeParse(name).success;
  return claim === "labelled" || isBest ? ({ skill: { ...skill, name }, description } satisfies NamedAbove) : undefined;
}
