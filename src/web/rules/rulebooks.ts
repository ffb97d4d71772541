import { duelRulebook } from "../../text/duel/rulebook.ts";
import type { Bilingual } from "../../text/language.ts";
import type { RuleSection } from "../../text/rulebook.ts";
import { tacticsRulebook } from "../../text/tactics/rulebook.ts";

export const RULEBOOKS: ReadonlyMap<string, Bilingual<readonly RuleSection[]>> = new Map([
  ["duel", duelRulebook],
  ["tactics", tacticsRulebook],
]);
