import { ABILITIES, type Ability, ALL_PAIRS, healing, isDouble, type Pair, strike } from "../engine/roll.ts";
import type { DuelSettings } from "../engine/settings.ts";

/** All of the rolls that come to one amount of damage or healing. */
export interface Outcome {
  readonly amount: number;
  readonly chance: number;
  /** One of those rolls. */
  readonly pair: Pair;
}

/** What each roll of the duel can come to under some house rules, from the least amount to the greatest. */
export interface Outcomes {
  readonly attack: Readonly<Record<Ability, readonly Outcome[]>>;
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

const known = new WeakMap<DuelSettings, Outcomes>();

/** Puts all hundred rolls through the referee's own functions. */
export function outcomesOf(settings: DuelSettings): Outcomes {
  let outcomes = known.get(settings);
  if (!outcomes) {
    const attack = (ability: Ability) => tally((pair) => strike(ability, pair, settings).damage);
    outcomes = {
      attack: { POW: attack("POW"), SPD: attack("SPD"), WIZ: attack("WIZ") },
      heal: tally((pair) => healing(pair, settings).amount),
      survival: tally((pair) => (isDouble(pair) ? 1 : 0)),
    };
    known.set(settings, outcomes);
  }
  return outcomes;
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
