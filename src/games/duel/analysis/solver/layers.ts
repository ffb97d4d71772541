import type { Budget } from "../../../../analysis/bot.ts";
import { type Matchup, matchupKey, successors } from "./matchup.ts";
import { type Model, tableSize } from "./model.ts";

/** Matchups that are solved together. With no turn cap, a matchup and its swapped seats lead to each other. */
export interface Layer {
  readonly matchup: Matchup;
  /** Null if there is no way back, or if swapping the seats changes nothing. */
  readonly swapped: Matchup | null;
  readonly cyclic: boolean;
  /** The longest chain of layers that ends in this one. Errors add up along it. */
  readonly depth: number;
}

/** A table costs about this many positions' work however small it is. */
const SMALLEST_TABLE = 2_000;
/** Solving a cycle takes a dozen scratch copies of one table, so a table may only be this share of the budget. */
const LARGEST_SHARE = 1 / 8;

/** Orders the layers so that each comes after all that it leads to. Null if they don't fit the budget. */
export function orderLayers(model: Model, openings: readonly Matchup[], budget: Budget): Layer[] | null {
  const layers: Layer[] = [];
  const depths = new Map<string, number>();
  let positions = 0;

  function visit(matchup: Matchup): number {
    const key = matchupKey(matchup);
    const known = depths.get(key);
    if (known !== undefined || positions > budget.positions) return known ?? 0;
    const cyclic = matchup.turnsLeft === Infinity;
    const other = { ...matchup, first: matchup.second, second: matchup.first };
    const swapped = cyclic && matchupKey(other) !== key ? other : null;
    const members = swapped ? [matchup, swapped] : [matchup];
    const size = Math.max(tableSize(model, matchup), SMALLEST_TABLE);
    positions += size > budget.positions * LARGEST_SHARE ? Infinity : size * members.length;

    for (const member of members) depths.set(matchupKey(member), 0);
    let depth = 1;
    for (const next of members.flatMap(successors)) depth = Math.max(depth, visit(next) + 1);
    for (const member of members) depths.set(matchupKey(member), depth);
    layers.push({ matchup, swapped, cyclic, depth });
    return depth;
  }

  for (const opening of openings) visit(opening);
  return positions > budget.positions ? null : layers;
}
