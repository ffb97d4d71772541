import { duel } from "../games/duel/engine/rules.ts";
import { tactics } from "../games/tactics/engine/rules.ts";
import type { RuleSet } from "../rules/rule-set.ts";

export const RULE_SETS: readonly RuleSet[] = [duel, tactics];

export const findRuleSet = (id: string): RuleSet | undefined => RULE_SETS.find((rules) => rules.id === id);
