import { duel } from "../duel/rules.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { tactics } from "../tactics/rules.ts";

export const RULE_SETS: readonly RuleSet[] = [duel, tactics];

export const findRuleSet = (id: string): RuleSet | undefined => RULE_SETS.find((rules) => rules.id === id);
