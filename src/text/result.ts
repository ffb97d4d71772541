import type { Game } from "../rules/rule-set.ts";
import { bilingual, type Language, listed } from "./language.ts";
import { nameOf } from "./rule-text.ts";

const WORDS = bilingual(
  { won: (names: string) => `${names}の勝利`, drawn: "引き分け" },
  { won: (names) => `Victory for ${names}`, drawn: "A draw" },
);

/** Who won a finished match. */
export function describeResult(state: Game["state"], language: Language): string {
  const winners = (state.outcome?.winners ?? []).map((fighter) => nameOf(state, fighter));
  return winners.length > 0 ? WORDS[language].won(listed(winners, language)) : WORDS[language].drawn;
}
