import type { FighterId } from "../../../../rules/rule-set.ts";
import { type Cell, cellKey, distance, includesCell, leadsAway, neighbours, sameCell } from "../board/cell.ts";
import type { Field } from "../board/field.ts";
import { offFieldRefusal, openNeighbours } from "../board/grid.ts";
import { memo } from "../memo.ts";
import type { Unit } from "../model/commands.ts";
import { statOf, traitsOf } from "../model/fighter.ts";
import { lookupsOf } from "../model/lookups.ts";
import type { TacticsRefusal } from "../model/refusals.ts";
import { placeOf } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";
import { canFly } from "../sheet/traits.ts";

export const GLIDE_COST = 2;
export const CLIMB_COST = 4;

export interface Destination {
  readonly cell: Cell;
  readonly cost: number;
}

/** By `cellKey`. The starting cell is among them, at no cost. */
export type Destinations = ReadonlyMap<number, Destination>;

/** Infinite for a step that only a flyer can take. */
function stepCost(from: Cell, to: Cell, flies: boolean): number {
  if (to.altitude <= 0 || to.altitude < from.altitude) return 1;
  if (!flies) return Infinity;
  return to.altitude > from.altitude ? CLIMB_COST : GLIDE_COST;
}

export interface Walker {
  readonly field: Field;
  readonly from: Cell;
  readonly flies: boolean;
}

/** The cheapest cost of each cell within the budget, over the steps that `allowed` lets through. */
export function cheapestPaths(
  { field, from, flies }: Walker,
  budget: number,
  allowed: (from: Cell, to: Cell) => boolean = () => true,
): Destinations {
  const start = { cell: from, cost: 0 };
  const found = new Map([[cellKey(from), start]]);
  const queue = [start];
  for (const { cell, cost } of queue) {
    for (const next of cost < budget ? openNeighbours(field, cell) : []) {
      const reached = { cell: next, cost: cost + stepCost(cell, next, flies) };
      const known = found.get(cellKey(next))?.cost ?? Infinity;
      if (reached.cost > budget || reached.cost >= known || !allowed(cell, next)) continue;
      found.set(cellKey(next), reached);
      queue.push(reached);
    }
  }
  return found;
}

export const walkerOf = (state: TacticsState, fighter: FighterId): Walker => ({
  field: lookupsOf(state).field,
  from: placeOf(state, fighter),
  flies: canFly(traitsOf(state, fighter)),
});

export function moveBudget(state: TacticsState, fighter: FighterId, full: boolean): number {
  const mobility = statOf(state, fighter, "mobility").total;
  return full ? Math.floor(mobility / lookupsOf(state).numbers["full-move.divisor"]) : mobility;
}

/** The neighbours that holds keep this unit out of. Some may be off the field. */
export function barredCells(state: TacticsState, unit: Unit): Cell[] {
  const holds = state.holds.filter(({ target }) => target === unit);
  if (holds.length === 0) return [];
  return neighbours(placeOf(state, unit)).filter((cell) => holds.some(({ exit }) => !sameCell(exit, cell)));
}

/** The cells that a hold on this fighter can name as its exit. */
export function possibleExits(state: TacticsState, fighter: FighterId): Cell[] {
  const { field, from, flies } = walkerOf(state, fighter);
  return openNeighbours(field, from).filter((cell) => stepCost(from, cell, flies) < Infinity);
}

/** Where 飛 from this attacker can send the defender. */
export function pushCells(state: TacticsState, attacker: FighterId, defender: Unit): Cell[] {
  const from = placeOf(state, defender);
  const barred = barredCells(state, defender);
  return openNeighbours(lookupsOf(state).field, from).filter(
    (to) => to.altitude <= from.altitude && leadsAway(placeOf(state, attacker), from, to) && !includesCell(barred, to),
  );
}

// A screen asks about every cell in turn, so each search is made once for a state.
const searchesIn = memo((_state: TacticsState) => new Map<string, Destinations>());

function search(
  state: TacticsState,
  fighter: FighterId,
  budget: number,
  limit: "none" | "holds" | { readonly toward: FighterId },
): Destinations {
  const key = `${fighter} ${budget} ${typeof limit === "string" ? limit : limit.toward}`;
  const known = searchesIn(state).get(key);
  if (known) return known;
  const barred = limit === "none" ? [] : barredCells(state, fighter);
  const goal = typeof limit === "string" ? null : placeOf(state, limit.toward);
  const allowed = (from: Cell, to: Cell) =>
    !includesCell(barred, to) && (!goal || distance(to, goal) < distance(from, goal));
  const found = cheapestPaths(walkerOf(state, fighter), budget, allowed);
  searchesIn(state).set(key, found);
  return found;
}

const elsewhere = (found: Destinations): Destination[] =>
  [...found.values()].filter(({ cost }) => cost > 0).sort((one, other) => cellKey(one.cell) - cellKey(other.cell));

/** Every other cell that a 移動, or a 全力移動, gets to. 怒り is not considered. */
export const reachable = (state: TacticsState, fighter: FighterId, full: boolean): Destination[] =>
  elsewhere(search(state, fighter, moveBudget(state, fighter, full), "holds"));

/** The cells nearest the enemy among those reached by steps that each get nearer. Empty if no step does. */
export function approachCells(state: TacticsState, fighter: FighterId, enemy: FighterId, full: boolean): Cell[] {
  const cells = elsewhere(search(state, fighter, moveBudget(state, fighter, full), { toward: enemy }));
  const gap = ({ cell }: Destination) => distance(cell, placeOf(state, enemy));
  const nearest = Math.min(...cells.map(gap));
  return cells.filter((destination) => gap(destination) === nearest).map(({ cell }) => cell);
}

/** Undefined if no legal path gets there. */
export const moveCost = (state: TacticsState, fighter: FighterId, cell: Cell, full: boolean): number | undefined =>
  search(state, fighter, moveBudget(state, fighter, full), "holds").get(cellKey(cell))?.cost;

export function moveRefusal(state: TacticsState, fighter: FighterId, cell: Cell, full: boolean): TacticsRefusal | null {
  const offField = offFieldRefusal(lookupsOf(state).field, cell);
  if (offField || moveCost(state, fighter, cell, full) !== undefined) return offField;
  const cost = search(state, fighter, Infinity, "none").get(cellKey(cell))?.cost;
  if (cost === undefined) {
    return { code: cell.altitude > 0 && !canFly(traitsOf(state, fighter)) ? "cannot-fly" : "no-path", cell };
  }
  const budget = moveBudget(state, fighter, full);
  if (cost > budget) return { code: "too-far", cell, cost, budget };
  const holds = state.holds.filter(({ target }) => target === fighter);
  const holders = [...new Set(holds.map(({ holder }) => holder))];
  return { code: "barred", cell, holders, exits: holds.flatMap(({ exit }) => exit ?? []) };
}
