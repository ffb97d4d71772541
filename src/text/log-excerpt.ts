import type { Match } from "../match/match.ts";
import { passagesOf } from "../match/roleplay.ts";
import { bilingual, type Language } from "./language.ts";
import { describeEntry } from "./log.ts";
import { type LogLine, nameOf } from "./rule-text.ts";
import { writeLines } from "./script/write.ts";

const ROLEPLAY = bilingual(
  (name: string, text: string) => `${name}のRP：${text}`,
  (name, text) => `${name}'s role-play: ${text}`,
);

/** What some entries did, in the log's words. A last one that the log tells only with its die is given as a script's line. */
export function excerptOfLog(match: Match, entries: readonly number[], language: Language): LogLine[] {
  const passages = passagesOf(match);
  const lines = entries.flatMap((index): LogLine[] => {
    const passage = passages.get(index);
    if (passage) {
      const { fighter, text } = passage;
      return [{ kind: "result", fighter, text: ROLEPLAY[language](nameOf(match.state, fighter), text) }];
    }
    const told = describeEntry(match, index, language).map(({ rule: _, ...line }) => line);
    if (told.length > 0 || index !== entries.at(-1)) return told;
    return writeLines(match, language, index)
      .slice(0, 1)
      .map(({ text }) => ({ kind: "result", text }));
  });
  return lines.at(-1)?.kind === "heading" && lines.length > 1 ? lines.slice(0, -1) : lines;
}
