import type { DiceShape } from "../../../../dice/dice.ts";
import type { TacticsSettings } from "./settings.ts";
import type { Value } from "./value.ts";

export const ROLL_KINDS = [
  "reaction", // 反応
  "trigger", // BS判定
  "recovery", // 自然回復
  "exa",
  "accuracy", // 命中
  "evasion", // 回避
  "grade", // 命中度
  "defense", // 防技
  "resistance", // 抵抗
  "exf",
  "activation", // 発動
  "victim", // 対象
  "objective", // ターゲット
] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

const ONE_TO_HUNDRED: DiceShape = { count: 1, min: 1, max: 100 };
const ZERO_TO_NINETY_NINE: DiceShape = { count: 1, min: 0, max: 99 };

export const dieShape = ({ doubleZero }: Pick<TacticsSettings, "doubleZero">): DiceShape =>
  doubleZero === 100 ? ONE_TO_HUNDRED : ZERO_TO_NINETY_NINE;

/** The faces on which a die is a critical or a fumble. */
export interface Luck {
  readonly criticalFrom: number;
  readonly fumbleUpTo: number;
}

export type Fortune = "critical" | "fumble" | "ordinary";

export function fortuneOf(die: number, { criticalFrom, fumbleUpTo }: Luck): Fortune {
  if (die <= fumbleUpTo) return "fumble";
  return die >= criticalFrom ? "critical" : "ordinary";
}

/** A roll that adds a stat: 命中 or 回避. */
export interface Sum {
  readonly die: number;
  readonly stat: Value;
  readonly total: number;
  readonly fortune: Fortune;
}

export const sumOf = (die: number, stat: Value, luck: Luck): Sum => ({
  die,
  stat,
  total: die + stat.total,
  fortune: fortuneOf(die, luck),
});

/** A check, before its die. */
export interface Test {
  readonly stat: Value;
  /** The lowest ordinary face that succeeds. */
  readonly from: number;
  /** Null for a check with no criticals or fumbles. */
  readonly luck: Luck | null;
}

export interface Check {
  /** Null if the players did not roll it. */
  readonly die: number | null;
  readonly stat: Value;
  /** The lowest ordinary face that succeeds. */
  readonly from: number;
  readonly fortune: Fortune;
  readonly success: boolean;
}

export function check({ stat, from, luck }: Test, die: number | null): Check {
  const fortune = die !== null && luck ? fortuneOf(die, luck) : "ordinary";
  const success = die !== null && (fortune === "ordinary" ? die >= from : fortune === "critical");
  return { die, stat, from, fortune, success };
}

/** The lowest face that passes the test, criticals and fumbles included. It may lie past the die's faces. */
export const lowestSuccess = ({ from, luck }: Test): number =>
  luck ? Math.max(luck.fumbleUpTo + 1, Math.min(from, luck.criticalFrom)) : from;
