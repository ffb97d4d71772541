import { duel } from "./duel/index.ts";
import { opposed } from "./opposed/index.ts";
import type { RuleModule } from "./rule-module.ts";
import { tactics } from "./tactics/index.ts";

export const RULE_SETS: readonly RuleModule[] = [duel, tactics, opposed];

export const findRuleSet = (id: string): RuleModule | undefined => RULE_SETS.find((rules) => rules.id === id);

/** For an id that came from a rule set of the list. */
export function ruleSetById(id: string): RuleModule {
  const rules = findRuleSet(id);
  if (!rules) throw new Error(`There is no rule set ${id}.`);
  return rules;
}

/** The first rule set of the list that has an optional part, and that part. */
export function firstWith<Part>(partOf: (rules: RuleModule) => Part | undefined): [RuleModule, Part] {
  for (const rules of RULE_SETS) {
    const part = partOf(rules);
    if (part !== undefined) return [rules, part];
  }
  throw new Error("No rule set has this part.");
}
