import { outcomesOf } from "../../src/games/duel/analysis/outcomes.ts";
import { ABILITIES } from "../../src/games/duel/engine/roll.ts";
import { STANDARD_DUEL } from "../../src/games/duel/engine/settings.ts";

// The standard duel by straightforward damped value iteration: for every turn-start position, every action and
// roll of the first mover, then every action and roll of the second. Rolls with the same result are merged.

const DAMPING = 0.9;
const TOLERANCE = 1e-7;

const HP = 35;
const LOCKS = 3;
const STANCES = ABILITIES.length * LOCKS;
const SURVIVAL = 0.1;

const { attack, heal } = outcomesOf(STANDARD_DUEL, 0);
const healRolls = heal.map(({ amount, chance }) => ({ chance, damage: 0, healing: amount }));

/** By stance (lock × 3 + ability): the stance that each action ends in, and its rolls. */
const ACTIONS = Array.from({ length: STANCES }, (_, stance) => {
  const [lock, held] = [Math.floor(stance / 3), stance % 3];
  return ABILITIES.flatMap((ability, index) => {
    if (index !== held && lock > 0) return [];
    const next = (index === held ? Math.max(0, lock - 1) : LOCKS - 1) * 3 + index;
    const attackRolls = attack[ability].map(({ amount, chance }) => ({ chance, damage: amount, healing: 0 }));
    return [attackRolls, healRolls].map((rolls) => ({ next, rolls }));
  });
});

const positionIndex = (first: number, second: number, firstHp: number, secondHp: number): number =>
  ((first * STANCES + second) * HP + firstHp - 1) * HP + secondHp - 1;

const onHp = (hp: number) => Math.max(1, Math.min(HP, hp));

function afterTurn(values: Float64Array, first: number, second: number, firstHp: number, secondHp: number): number {
  const playOn = 1 - (values[positionIndex(second, first, onHp(secondHp), onHp(firstHp))] ?? 0);
  if (firstHp > 0 && secondHp > 0) return playOn;
  const [one, other] = [firstHp > 0 ? 1 : SURVIVAL, secondHp > 0 ? 1 : SURVIVAL];
  return one * other * playOn + one * (1 - other) + ((1 - one) * (1 - other)) / 2;
}

function turnValue(values: Float64Array, first: number, second: number, firstHp: number, secondHp: number): number {
  let best = 0;
  for (const action of ACTIONS[first] ?? []) {
    let value = 0;
    for (const roll of action.rolls) {
      let worst = 1;
      for (const reply of ACTIONS[second] ?? []) {
        let replyValue = 0;
        for (const { chance, damage, healing } of reply.rolls) {
          replyValue +=
            chance *
            afterTurn(
              values,
              action.next,
              reply.next,
              firstHp + roll.healing - damage,
              secondHp - roll.damage + healing,
            );
        }
        worst = Math.min(worst, replyValue);
      }
      value += roll.chance * worst;
    }
    best = Math.max(best, value);
  }
  return best;
}

function sweep(values: Float64Array, into: Float64Array): void {
  for (let stances = 0, index = 0; stances < STANCES * STANCES; stances++) {
    for (let firstHp = 1; firstHp <= HP; firstHp++) {
      for (let secondHp = 1; secondHp <= HP; secondHp++) {
        into[index++] = turnValue(values, Math.floor(stances / STANCES), stances % STANCES, firstHp, secondHp);
      }
    }
  }
}

/** `makeSweep` can swap in another way of sweeping the same table. */
export function dampedValueIteration(
  makeSweep = (values: Float64Array) => (into: Float64Array) => sweep(values, into),
): { values: Float64Array; sweeps: number } {
  const values = new Float64Array((STANCES * HP) ** 2).fill(0.5);
  const swept = new Float64Array(values.length);
  const sweepInto = makeSweep(values);
  for (let sweeps = 1; ; sweeps++) {
    sweepInto(swept);
    let change = 0;
    for (let index = 0; index < values.length; index++) {
      const move = DAMPING * ((swept[index] ?? 0) - (values[index] ?? 0));
      values[index] = (values[index] ?? 0) + move;
      change = Math.max(change, Math.abs(move));
    }
    if (change < TOLERANCE) return { values, sweeps };
  }
}
