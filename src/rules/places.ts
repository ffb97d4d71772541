import type { Game } from "./rule-set.ts";

/**
 * Each fighter's place, from 1, or null while the match is on. Equals share a place, and the next counts them all:
 * 1, 1, 3. Where a rule set ranks nobody but its winners, all the others are equal.
 */
export function placesOf({ outcome, settings }: Game["state"]): readonly number[] | null {
  if (!outcome) return null;
  const { winners, places } = outcome;
  return places ?? settings.fighters.map((_, fighter) => (winners.includes(fighter) ? 1 : winners.length + 1));
}
