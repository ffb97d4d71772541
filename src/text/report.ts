import { effectiveIndexes } from "../match/history.ts";
import type { Match } from "../match/match.ts";
import { passagesOf } from "../match/roleplay.ts";
import { bilingual, type Language } from "./language.ts";
import { describeEntry, describeOpening, withWorking } from "./log.ts";
import { describeAwaited } from "./refusals.ts";
import type { LogLine } from "./rule-text.ts";
import { nameOf, wordsOf } from "./rule-text.ts";

const NEXT = bilingual("次：", "Next: ");

/** Log lines as plain text, with a gap above each heading. */
export const plainLog = (lines: readonly LogLine[], language: Language): string[] =>
  lines.flatMap((line) => (line.kind === "heading" ? ["", `── ${line.text} ──`] : [withWorking(line, language)]));

/** The board, if there is one, and how each fighter stands. */
export function plainPosition({ rules, state }: Match, language: Language): string[] {
  const words = wordsOf(rules, language);
  return [...(words.board?.(state) ?? []), ...words.fighterLines(state)];
}

/** The whole match, turn by turn, with its working. */
export function writeReport(match: Match, language: Language = "ja"): string {
  const words = wordsOf(match.rules, language);
  const { settings } = match.state;
  const passages = passagesOf(match);
  const turns = [...effectiveIndexes(match)].reverse().flatMap((index) => {
    const passage = passages.get(index);
    if (passage) return `${nameOf(match.state, passage.fighter)}> ${passage.text.replaceAll("\n", "\n  ")}`;
    const lines = plainLog(describeEntry(match, index, language), language);
    const [before, after] = [match.states[index], match.states[index + 1]];
    return before?.turn !== after?.turn && after && words.board ? [...lines, ...words.board(after)] : lines;
  });
  return [
    `${words.title}  ${words.sideNames(settings).join(" vs ")}`,
    ...words.houseRules(settings).map((rule) => `  ${rule}`),
    "",
    ...plainLog(describeOpening(match, language), language),
    ...turns,
    "",
    ...plainPosition(match, language),
    ...(match.state.outcome ? [] : [NEXT[language] + describeAwaited(match, language)]),
  ].join("\n");
}
