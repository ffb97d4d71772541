import type { Match } from "../../match/match.ts";
import type { Language } from "../../text/language.ts";
import { wordsOf } from "../../text/rule-text.ts";

/** With no extension. */
export function fileNameOf({ rules, state }: Match, language: Language): string {
  const sides = wordsOf(rules, language).sideNames(state.settings);
  return [...`mogisen-${sides.join("-vs-").replace(/[^\p{L}\p{N}-]+/gu, "_")}`].slice(0, 60).join("");
}
