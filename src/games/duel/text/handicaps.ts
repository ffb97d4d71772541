import type { Phrase } from "../../../rules/phrase.ts";
import { accept, type Result, refuse } from "../../../rules/result.ts";
import { type Language, listed } from "../../../text/language.ts";
import { excerpt, type Problem, problem } from "../../../text/problem.ts";
import { Cursor } from "../../../text/script/cursor.ts";
import { scriptLine, summaryLine } from "../../../text/settings/write.ts";
import { HANDICAP_KEYS, HANDICAP_LIMITS, type HandicapKey } from "../engine/handicaps.ts";
import type { Strike } from "../engine/roll.ts";
import type { DuelSettings } from "../engine/settings.ts";
import { HANDICAP_NAMES } from "./keywords.ts";

const signed = (amount: number): string => (amount > 0 ? `+${amount}` : String(amount));

export function readModifier(key: HandicapKey, value: Phrase): Result<number, Problem> {
  const limit = HANDICAP_LIMITS[key];
  const cursor = new Cursor(value);
  const amount = cursor.integer();
  if (amount !== undefined && cursor.done && Math.abs(amount) <= limit) return accept(amount);
  if (value.folded === "±0") return accept(0);
  const [[ja, en], shown] = [HANDICAP_NAMES[key], excerpt(value.raw)];
  return refuse(
    problem(
      "bad-number",
      `「${shown}」は使えません。-${limit}〜+${limit}の整数を、「${ja}: +1、0」のように対戦者の順で書いてください。`,
      `"${shown}" is not a whole number from -${limit} to +${limit}. Give one for each fighter: "${en}: +1, 0".`,
    ),
  );
}

export const writeHandicaps = (settings: DuelSettings, language: Language): string[] =>
  HANDICAP_KEYS.flatMap((key) => {
    const both = settings[key];
    return both ? scriptLine(HANDICAP_NAMES[key], listed(both.map(signed), language), language) : [];
  });

/** With the names, as the summary of house rules has them. */
export const describeHandicaps = (settings: DuelSettings, language: Language): string[] =>
  HANDICAP_KEYS.flatMap((key) => {
    const each = settings[key]?.map((amount, fighter) => `${settings.fighters[fighter]?.name} ${signed(amount)}`);
    return each ? summaryLine(HANDICAP_NAMES[key], listed(each, language), language) : [];
  });

/** The hit die in the log's working: `4`, or `4+1`. */
export const modifiedDie = ({ hitValue }: Strike, modifier: number): string =>
  modifier === 0 ? String(hitValue) : `${hitValue}${signed(modifier)}`;

/** What follows the damage in the log's working, where a ダメージ補正 changed it. */
export function modifiedDamage({ baseDamage, damage }: Strike, modifier: number, language: Language): string {
  if (baseDamage === undefined) return "";
  return language === "ja" ? ` → 補正${signed(modifier)}で${damage}` : ` → ${damage} with ${signed(modifier)}`;
}
