import { itemAt } from "../../../rules/result.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import { type Handicap, handicapOf, strikeAlike } from "../engine/handicaps.ts";
import { ABILITIES, type Ability, ALL_PAIRS, healing, isDouble, type Pair, strike } from "../engine/roll.ts";
import type { DuelSettings } from "../engine/settings.ts";

/** All of the rolls that come to one amount of damage or healing. */
export interface Outcome {
  readonly amount: number;
  readonly chance: number;
  /** One of those rolls. */
  readonly pair: Pair;
}

/** What each roll of one fighter can come to under some house rules, from the least amount to the greatest. */
export interface Outcomes {
  readonly attack: Readonly<Record<Ability, readonly Outcome[]>>;
  /** The chance of a hit, which a ダメージ補正 may leave with no damage. */
  readonly hit: Readonly<Record<Ability, number>>;
  readonly heal: readonly Outcome[];
  /** The amount is the HP that 凌駕 leaves. */
  readonly survival: readonly Outcome[];
}

function tally(amountOf: (pair: Pair) => number): Outcome[] {
  const rolls = new Map<number, { pair: Pair; count: number }>();
  for (const pair of ALL_PAIRS) {
    const amount = amountOf(pair);
    rolls.set(amount, { pair, count: (rolls.get(amount)?.count ?? 0) + 1 });
  }
  return [...rolls]
    .map(([amount, { pair, count }]) => ({ amount, chance: count / ALL_PAIRS.length, pair }))
    .sort((one, other) => one.amount - other.amount);
}

/** Puts all hundred rolls through the referee's own functions. */
function outcomesWith(settings: DuelSettings, handicap: Handicap): Outcomes {
  const strikeOf = (ability: Ability, pair: Pair) => strike(ability, pair, settings, handicap);
  const attack = (ability: Ability) => tally((pair) => strikeOf(ability, pair).damage);
  const hit = (ability: Ability) => ALL_PAIRS.filter((pair) => strikeOf(ability, pair).hit).length / ALL_PAIRS.length;
  return {
    attack: { POW: attack("POW"), SPD: attack("SPD"), WIZ: attack("WIZ") },
    hit: { POW: hit("POW"), SPD: hit("SPD"), WIZ: hit("WIZ") },
    heal: tally((pair) => healing(pair, settings).amount),
    survival: tally((pair) => (isDouble(pair) ? 1 : 0)),
  };
}

const known = new WeakMap<DuelSettings, readonly Outcomes[]>();

export function outcomesOf(settings: DuelSettings, fighter: FighterId): Outcomes {
  let both = known.get(settings);
  if (!both) {
    const one = outcomesWith(settings, handicapOf(settings, 0));
    both = [one, strikeAlike(settings) ? one : outcomesWith(settings, handicapOf(settings, 1))];
    known.set(settings, both);
  }
  return itemAt(both, fighter);
}

export function expected(outcomes: readonly Outcome[], valueAt: (amount: number, pair: Pair) => number): number {
  let sum = 0;
  for (const { amount, chance, pair } of outcomes) sum += chance * valueAt(amount, pair);
  return sum;
}

export const chanceThat = (outcomes: readonly Outcome[], holds: (amount: number) => boolean): number =>
  expected(outcomes, (amount) => (holds(amount) ? 1 : 0));

export const greatest = (outcomes: readonly Outcome[]): number => outcomes.at(-1)?.amount ?? 0;

export const greatestDamage = ({ attack }: Outcomes): number =>
  Math.max(...ABILITIES.map((ability) => greatest(attack[ability])));
