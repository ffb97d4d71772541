import { duelRulebook } from "../../games/duel/text/rulebook.ts";
import { tacticsRulebook } from "../../games/tactics/text/rulebook.ts";
import type { Bilingual } from "../../text/language.ts";
import type { RuleSection } from "../../text/rulebook.ts";

export const RULEBOOKS: ReadonlyMap<string, Bilingual<readonly RuleSection[]>> = new Map([
  ["duel", duelRulebook],
  ["tactics", tacticsRulebook],
]);
