import type { Match } from "../../match/match.ts";
import type { Language } from "../../text/language.ts";
import { wordsOf } from "../../text/rule-text.ts";

/** With no extension. */
export const fileNameFor = (title: string): string =>
  [...`mogisen-${title.replace(/[^\p{L}\p{N}-]+/gu, "_")}`].slice(0, 60).join("");

export const fileNameOf = ({ rules, state }: Match, language: Language): string =>
  fileNameFor(wordsOf(rules, language).sideNames(state.settings).join("-vs-"));
