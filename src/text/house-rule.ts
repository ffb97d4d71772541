import * as z from "zod";
import { knownRules, rulesStampSchema } from "../match/import.ts";
import { nameSchema } from "../rules/names.ts";
import { accept, type Result, refuse } from "../rules/result.ts";
import type { Game, RuleSet } from "../rules/rule-set.ts";
import { type PackingFault, pack, unpack } from "./packing.ts";
import { type Problem, problem } from "./problem.ts";

export const MAX_HOUSE_RULE_LENGTH = 30_000;
const MAX_UNPACKED_BYTES = 300_000;
const MAX_SEATS = 100;

const houseRuleSchema = z.object({
  name: nameSchema,
  rules: rulesStampSchema,
  /** All but the fighters and a starting position. Only the rule set's own schema can check them, around fighters. */
  settings: z.record(z.string(), z.unknown()),
  /** By seat, where HP is a term and no part of a character. The last holds for any seats after it. */
  hp: z.array(z.int()).max(MAX_SEATS),
});

/** What a club plays by, under a name, with nobody's character in it. */
export type HouseRule = z.output<typeof houseRuleSchema>;

const HOUSE_RULE_LINK = {
  format: 1,
  schema: houseRuleSchema,
  maxLength: MAX_HOUSE_RULE_LENGTH,
  maxUnpackedBytes: MAX_UNPACKED_BYTES,
};

const LIMIT = MAX_HOUSE_RULE_LENGTH.toLocaleString("en");

export const HOUSE_RULE_FAULTS: Readonly<Record<PackingFault, Problem>> = {
  damaged: problem(
    "damaged-house-rule",
    "ルールのリンクかコードが壊れています。途中で切れていないか確かめて、もう一度送ってもらってください。",
    "The rule's link or code is damaged. Check that it was not cut short, or ask for it again.",
  ),
  newer: problem(
    "newer-house-rule",
    "新しい版のMogisenで作られたルールです。ページを最新にしてから開いてください。",
    "This rule is from a newer Mogisen. Update the page, then open it again.",
  ),
  "too-large": problem(
    "house-rule-too-large",
    `共有できるルールの大きさ（コード${LIMIT}文字まで）を超えています。特記や用語を減らす必要があります。`,
    `The rule is too large to share: its code may have ${LIMIT} characters. It needs fewer notes or terms.`,
  ),
};

/** The rule that these settings play by. */
export function houseRuleOf({ id, version }: RuleSet, all: Game["settings"], name: string): HouseRule {
  const { fighters, start: _start, ...settings } = all;
  const hp = fighters.flatMap((fighter) => ("hp" in fighter ? Number(fighter.hp) : []));
  while (hp.length > 1 && hp.at(-1) === hp.at(-2)) hp.pop();
  return { name, rules: { id, version }, settings, hp };
}

/** The same fighters and starting position under the rule, unchecked. */
export function withHouseRule({ fighters, start }: Game["settings"], { settings, hp }: HouseRule): Game["settings"] {
  const { start: _start, ...terms } = settings;
  return {
    ...terms,
    fighters: fighters.map((fighter, seat) => (hp.length > 0 ? { ...fighter, hp: hp[seat] ?? hp.at(-1) } : fighter)),
    ...(start && { start }),
  };
}

/** The rule's code, which ends its link. */
export function packHouseRule(rule: HouseRule): Result<string, Problem> {
  const code = pack(HOUSE_RULE_LINK, rule);
  return code ? accept(code) : refuse(HOUSE_RULE_FAULTS["too-large"]);
}

export function unpackHouseRule(
  ruleSets: readonly RuleSet[],
  code: string,
): Result<{ readonly rule: HouseRule; readonly rules: RuleSet }, Problem> {
  const unpacked = unpack(HOUSE_RULE_LINK, code);
  if (!unpacked.ok) return refuse(HOUSE_RULE_FAULTS[unpacked.refusal]);
  const rule = unpacked.value.content;
  const rules = knownRules(ruleSets, rule.rules);
  return rules.ok ? accept({ rule, rules: rules.value }) : refuse(HOUSE_RULE_FAULTS.newer);
}
