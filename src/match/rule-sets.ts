import { duel } from "../duel/rules.ts";
import type { RuleSet } from "../rules/rule-set.ts";

export const RULE_SETS: readonly RuleSet[] = [duel];

export const findRuleSet = (id: string): RuleSet | undefined => RULE_SETS.find((rules) => rules.id === id);
