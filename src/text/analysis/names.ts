import type { Game, RuleSet } from "../../rules/rule-set.ts";
import type { Language } from "../language.ts";
import { type Described, textOf, wordsOf } from "../rule-text.ts";

/** A stored match may name a bot that is gone, and a program may bring its own. */
export const botWords = (rules: RuleSet, id: string, language: Language): Described =>
  textOf(rules).bots[language][id] ?? { name: id, about: "" };

/** What the lab calls each side: its own name if it has one (破壊者), or its fighters'. */
export function sideLabels(rules: RuleSet, settings: Game["settings"], language: Language): string[] {
  const words = wordsOf(rules, language);
  const titles = words.sideTitles?.(settings);
  return words.sideNames(settings).map((names, side) => titles?.[side] ?? names);
}
