import { placesOf } from "../rules/places.ts";
import { effectiveIndexes } from "./history.ts";
import { entryCount, type Match, stateAt } from "./moments.ts";

/** For each side, the number of entries after which it last had someone standing. */
function lastStanding(match: Match, sides: readonly number[]): Map<number, number> {
  const found = new Map<number, number>();
  const count = new Set(sides).size;
  const lookAt = (index: number) => {
    const state = stateAt(match, index);
    for (const [fighter, side] of sides.entries()) {
      if (!found.has(side) && !match.rules.isOut?.(state, fighter)) found.set(side, index);
    }
  };
  lookAt(entryCount(match));
  for (const index of effectiveIndexes(match)) {
    if (found.size === count) break;
    lookAt(index);
  }
  return found;
}

/**
 * As `placesOf`, but where the outcome ranks only its winners, the other sides follow by how long they lasted. That is
 * read from the record, so a match that was stored without places has them too.
 */
export function placesIn(match: Match): readonly number[] | null {
  const { rules, state } = match;
  const sides = rules.sides(state.settings);
  if (!state.outcome || state.outcome.places || !rules.isOut || new Set(sides).size < 3) return placesOf(state);
  const { winners } = state.outcome;
  const lasted = lastStanding(match, sides);
  const merits = sides.map((side, fighter) => (winners.includes(fighter) ? Infinity : (lasted.get(side) ?? -1)));
  return merits.map((own) => 1 + merits.filter((other) => other > own).length);
}
