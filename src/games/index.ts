import { duel } from "./duel/index.ts";
import type { RuleModule } from "./rule-module.ts";
import { tactics } from "./tactics/index.ts";

export const RULE_SETS: readonly RuleModule[] = [duel, tactics];

export const findRuleSet = (id: string): RuleModule | undefined => RULE_SETS.find((rules) => rules.id === id);
