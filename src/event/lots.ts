import { committedRoll } from "../dice/commitment.ts";
import { itemAt } from "../rules/result.ts";
import type { EntrantId } from "./event.ts";

// An event's dice are a room's (docs/dice.md), but each secret is used once, and published with what it rolled.

const rollUpTo = (secret: string, mix: string, roll: number, max: number): number =>
  itemAt(committedRoll(secret, mix, roll, { count: 1, min: 1, max }), 0);

/** Roll n picks seed n from those who are left, listed as they signed up. */
export function drawLots(secret: string, mix: string, entrants: readonly EntrantId[]): EntrantId[] {
  const left = entrants.toSorted((one, other) => one - other);
  return entrants.flatMap((_, roll) => left.splice(rollUpTo(secret, mix, roll, left.length) - 1, 1));
}

/** A d100 for each side, until they differ. */
export function decidingRolls(secret: string, mix: string): [number, number][] {
  const rolls: [number, number][] = [];
  for (let last = rolls[0]; !last || last[0] === last[1]; last = rolls.at(-1)) {
    rolls.push([rollUpTo(secret, mix, rolls.length * 2, 100), rollUpTo(secret, mix, rolls.length * 2 + 1, 100)]);
  }
  return rolls;
}
