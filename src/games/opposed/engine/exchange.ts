import type { Dice, DiceShape } from "../../../dice/dice.ts";
import { itemAt } from "../../../rules/result.ts";
import { within } from "./house-rules.ts";
import type { OpposedSettings } from "./settings.ts";

// The arithmetic of one attack. Nothing here knows of a state, so the odds and the rule editor share it with the referee.

export const ROLL_KINDS = ["initiative", "attack", "defense", "damage", "revival"] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

type DiceRules = Pick<OpposedSettings, "dice" | "doubleZero">;

const RED_AND_BLUE: DiceShape = { count: 2, min: 0, max: 9 };
const ONE_TO_HUNDRED: DiceShape = { count: 1, min: 1, max: 100 };
const ZERO_TO_NINETY_NINE: DiceShape = { count: 1, min: 0, max: 99 };

export const shapeFor = ({ dice, doubleZero }: DiceRules): DiceShape =>
  dice === "red-blue" ? RED_AND_BLUE : doubleZero === 100 ? ONE_TO_HUNDRED : ZERO_TO_NINETY_NINE;

/** The hundred rolls, all equally likely. */
export const allRolls = (rules: DiceRules): Dice[] =>
  Array.from({ length: 100 }, (_, n) =>
    rules.dice === "red-blue" ? [Math.floor(n / 10), n % 10] : [n + shapeFor(rules).min],
  );

export interface Roll {
  readonly dice: Dice;
  /** What it shows, by which bands are judged. */
  readonly face: number;
  /** The same, or twice that for a double. */
  readonly value: number;
}

export function rollOf(rules: DiceRules & Pick<OpposedSettings, "doubles">, kind: RollKind, dice: Dice): Roll {
  const first = dice[0] ?? itemAt(dice, 0);
  const isPair = rules.dice === "red-blue";
  const tens = isPair ? first : Math.floor(first / 10) % 10;
  const units = isPair ? (dice[1] ?? itemAt(dice, 1)) : first % 10;
  const oneDie = isPair && (kind === "attack" || kind === "defense");
  const face = oneDie ? (kind === "attack" ? tens : units) || 10 : tens * 10 + units || rules.doubleZero;
  const doubled = rules.doubles === "twice" && tens === units && kind !== "initiative" && kind !== "revival";
  return { dice, face, value: doubled ? face * 2 : face };
}

/** All that a roll's bands give it. */
export interface Luck {
  readonly success: boolean;
  readonly failure: boolean;
  readonly damage: number;
  readonly heal: number;
  readonly counter: number;
}

const NO_LUCK: Luck = { success: false, failure: false, damage: 0, heal: 0, counter: 0 };

export function luckOf({ bands }: Pick<OpposedSettings, "bands">, kind: "attack" | "defense", roll: Roll | null): Luck {
  let luck = NO_LUCK;
  for (const band of bands) {
    if (!roll || band.roll !== kind || !within(band, roll.face)) continue;
    luck = {
      success: luck.success || band.result === "success",
      failure: luck.failure || band.result === "failure",
      damage: luck.damage + (band.damage ?? 0),
      heal: luck.heal + (band.heal ?? 0),
      counter: luck.counter + (band.counter ?? 0),
    };
  }
  return luck;
}

/** Why it hit or missed, in the order in which they apply. `reroll` is a tie that decides nothing. */
export type Reason =
  | "attack-failure"
  | "defense-success"
  | "attack-success"
  | "defense-failure"
  | "undefended"
  | "compared"
  | "tie"
  | "reroll";

export interface Clash {
  readonly hit: boolean;
  readonly reason: Reason;
  /** The damage before `bonus`. Null on a miss, and where a third roll gives it. */
  readonly base: number | null;
  /** The bands' ダメージ+n and ダメージ-n. */
  readonly bonus: number;
  readonly counter: number;
  readonly attackerHeal: number;
  readonly defenderHeal: number;
}

function reasonOf(rules: OpposedSettings, attack: Luck, defense: Luck, lead: number | null): Reason {
  if (attack.failure) return "attack-failure";
  if (defense.success) return "defense-success";
  if (attack.success) return "attack-success";
  if (defense.failure) return "defense-failure";
  if (lead === null) return "undefended";
  if (lead !== 0) return "compared";
  return rules.tie === "reroll" ? "reroll" : "tie";
}

function hits(rules: OpposedSettings, reason: Reason, lead: number | null): boolean {
  if (reason === "compared") return (lead ?? 0) > 0;
  if (reason === "tie") return rules.tie === "attacker";
  return reason === "undefended" || reason === "attack-success" || reason === "defense-failure";
}

/** `defense` is null where the rule has no defence roll. */
export function clash(rules: OpposedSettings, attack: Roll, defense: Roll | null): Clash {
  const own = luckOf(rules, "attack", attack);
  const theirs = luckOf(rules, "defense", defense);
  const lead = defense && (attack.value - defense.value) * (rules.contest === "high" ? 1 : -1);
  const reason = reasonOf(rules, own, theirs, lead);
  const hit = hits(rules, reason, lead);
  const { damage } = rules;
  const base = damage === "margin" ? Math.max(0, lead ?? 0) : damage === "attack" ? attack.value : damage;
  return {
    hit,
    reason,
    base: hit && base !== "roll" ? base : null,
    bonus: own.damage + theirs.damage,
    counter: hit ? 0 : theirs.counter,
    attackerHeal: own.heal,
    defenderHeal: theirs.heal,
  };
}

export const damageOf = (base: number, bonus: number): number => Math.max(0, base + bonus);

export const revives = ({ revival }: Pick<OpposedSettings, "revival">, roll: Roll): boolean =>
  revival !== null && within(revival, roll.face);
