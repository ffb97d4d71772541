import type { RuleSet } from "../../rules/rule-set.ts";
import type { Language } from "../language.ts";
import { type Described, textOf } from "../rule-text.ts";

/** A stored match may name a bot that is gone, and a program may bring its own. */
export const botWords = (rules: RuleSet, id: string, language: Language): Described =>
  textOf(rules).bots[language][id] ?? { name: id, about: "" };
