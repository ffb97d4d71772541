import { duelText } from "../games/duel/text/text.ts";
import { tacticsText } from "../games/tactics/text/text.ts";
import type { Game, RuleSet } from "../rules/rule-set.ts";
import type { Language } from "./language.ts";
import type { RuleText, RuleWords } from "./rule-text.ts";

export const RULE_TEXTS: readonly RuleText[] = [duelText, tacticsText];

export function textOf<G extends Game>(rules: RuleSet<G>): RuleText<G> {
  const text = RULE_TEXTS.find((candidate) => candidate.rules.id === rules.id);
  if (!text) throw new Error(`The rule set ${rules.id} has no words.`);
  return text as RuleText<G>;
}

export const wordsOf = <G extends Game>(rules: RuleSet<G>, language: Language): RuleWords<G> =>
  textOf(rules).words[language];
