import type { DiceShape } from "../../../dice/dice.ts";
import type { Handicap } from "./handicaps.ts";

export const ABILITIES = ["POW", "SPD", "WIZ"] as const;
export type Ability = (typeof ABILITIES)[number];

export const RED_AND_BLUE: DiceShape = { count: 2, min: 0, max: 9 };

/** The faces as the forum shows them, 0 to 9. */
export type Pair = readonly [red: number, blue: number];
export type DieColour = "red" | "blue";

export const ALL_PAIRS: readonly Pair[] = Array.from({ length: 100 }, (_, n) => [Math.floor(n / 10), n % 10]);

const faceValue = (face: number): number => face || 10;
export const isDouble = ([red, blue]: Pair): boolean => red === blue;
export const initiativeValue = ([red, blue]: Pair): number => red * 10 + blue || 100;

interface AbilityRule {
  hitColour(red: number, blue: number): DieColour;
  /** The damage of a double of this value, or null if that double is no critical. */
  critical(value: number): number | null;
}

const ABILITY_RULES: Record<Ability, AbilityRule> = {
  POW: { hitColour: (red, blue) => (red <= blue ? "red" : "blue"), critical: (value) => value * 2 },
  SPD: {
    hitColour: (red, blue) => (red >= blue ? "red" : "blue"),
    critical: (value) => (value >= 5 ? value + 1 : null),
  },
  WIZ: { hitColour: () => "red", critical: (value) => (value === 1 ? 30 : null) },
};

export interface Strike {
  readonly hitColour: DieColour;
  readonly hitValue: number;
  readonly powerValue: number;
  readonly hit: boolean;
  readonly critical: boolean;
  readonly damage: number;
  /** What it came to before a ダメージ補正, where one applied. */
  readonly baseDamage?: number;
}

const EVEN: Handicap = { hitModifier: 0, damageModifier: 0 };

export function strike(
  ability: Ability,
  pair: Pair,
  rules: { hitThreshold: number; criticals: boolean },
  { hitModifier, damageModifier } = EVEN,
): Strike {
  const red = faceValue(pair[0]);
  const blue = faceValue(pair[1]);
  const hitColour = ABILITY_RULES[ability].hitColour(red, blue);
  const hitValue = hitColour === "red" ? red : blue;
  const powerValue = hitColour === "red" ? blue : red;
  const hit = isDouble(pair) || hitValue + hitModifier >= rules.hitThreshold;
  const criticalDamage = isDouble(pair) && rules.criticals ? ABILITY_RULES[ability].critical(powerValue) : null;
  const damage = criticalDamage ?? (hit ? powerValue : 0);
  const plain = { hitColour, hitValue, powerValue, hit, critical: criticalDamage !== null, damage };
  if (!hit || damageModifier === 0) return plain;
  return { ...plain, damage: Math.max(0, damage + damageModifier), baseDamage: damage };
}

export interface Healing {
  readonly critical: boolean;
  readonly amount: number;
}

export function healing(
  pair: Pair,
  rules: { healAmount: number; criticalHealAmount: number; criticals: boolean },
): Healing {
  const critical = isDouble(pair) && rules.criticals;
  return { critical, amount: critical ? rules.criticalHealAmount : rules.healAmount };
}

/** Damage and healing are netted first, and only then capped. */
export const settledHp = (hp: number, damage: number, healed: number, maxHp: number): number =>
  Math.max(0, Math.min(maxHp, hp - damage + healed));
