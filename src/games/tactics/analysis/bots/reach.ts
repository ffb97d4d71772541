import type { FighterId } from "../../../../rules/rule-set.ts";
import { type Cell, cellKey, distance } from "../../engine/board/cell.ts";
import type { Field } from "../../engine/board/field.ts";
import { inSight } from "../../engine/board/grid.ts";
import { releases, skillRefusal } from "../../engine/legality/economy.ts";
import {
  CLIMB_COST,
  cheapestPaths,
  type Destination,
  type Destinations,
  GLIDE_COST,
} from "../../engine/legality/movement.ts";
import { memo } from "../../engine/memo.ts";
import {
  areAllies,
  cellOf,
  fighterAt,
  placeOf,
  sheetOf,
  skillOf,
  standingFighters,
} from "../../engine/model/roster.ts";
import type { Fighter, TacticsState } from "../../engine/model/state.ts";
import { MAX_AMOUNT } from "../../engine/sheet/stats.ts";
import { stateOf } from "../../engine/steps/scratch.ts";

const walksOn = memo((_field: Field) => new Map<number, Destinations>());

/** Steps across the map, round any walls. Infinite if they shut the two apart. */
function stepsAcross(field: Field, from: Cell, to: Cell): number {
  if (field.walls.length === 0) return Math.abs(from.row - to.row) + Math.abs(from.column - to.column);
  const goal = { ...to, altitude: 0 };
  const walks = walksOn(field).get(cellKey(goal)) ?? cheapestPaths({ field, from: goal, flies: false }, Infinity);
  walksOn(field).set(cellKey(goal), walks);
  return walks.get(cellKey({ ...from, altitude: 0 }))?.cost ?? Infinity;
}

/** About how much 機動力 it takes to bring a cell within a range. Infinite if no path does. */
export function costToReach(field: Field, from: Cell, to: Cell, range: number, flies: boolean): number {
  const across = stepsAcross(field, from, to);
  const rise = to.altitude - from.altitude;
  const beyond = across + Math.abs(rise) - range;
  const steps = beyond > 0 ? beyond : Number(!inSight(field, from, to));
  const swum = Math.min(steps, rise < 0 ? -rise : Math.max(0, Math.min(rise, -from.altitude)));
  const walked = Math.min(steps - swum, across);
  const climbed = steps - swum - walked;
  const aloft = Math.min(from.altitude, to.altitude) > 0;
  return swum + walked * (aloft ? GLIDE_COST : 1) + (climbed > 0 ? climbed * (flies ? CLIMB_COST : Infinity) : 0);
}

/** Those who are standing and placed. */
export const enemiesOf = (state: TacticsState, fighter: FighterId): FighterId[] =>
  standingFighters(state).filter((other) => !areAllies(state, fighter, other) && cellOf(state, other));

export const alliesOf = (state: TacticsState, fighter: FighterId): FighterId[] =>
  standingFighters(state).filter(
    (other) => other !== fighter && areAllies(state, fighter, other) && cellOf(state, other),
  );

// Sheets and fields can be far larger than usual, so what a bot weighs is limited, which bounds its time.
const MAX_SKILLS_WEIGHED = 8;
const MAX_CELLS_WEIGHED = 150;

/** The skills that the fighter can pay for, dearest first, but for 特, which would need the other side's consent. */
export function usableSkills(state: TacticsState, fighter: FighterId): number[] {
  const { skills } = sheetOf(state, fighter);
  const due = (skill: number) => releases(state, fighter, skill);
  const price = (skill: number) => (due(skill) ? MAX_AMOUNT : skillOf(state, fighter, skill).ap);
  return [...skills.keys()]
    .filter((skill) => skills[skill]?.area !== "special" && !skillRefusal(state, fighter, skill, due(skill)))
    .sort((one, other) => price(other) - price(one))
    .slice(0, MAX_SKILLS_WEIGHED);
}

/** The cells of these destinations or, if they are too many, those nearest an enemy and the ground. */
export function worthWeighing(state: TacticsState, fighter: FighterId, stops: Iterable<Destination>): Cell[] {
  const cells = Array.from(stops, ({ cell }) => cell);
  if (cells.length <= MAX_CELLS_WEIGHED) return cells;
  const enemies = enemiesOf(state, fighter).map((enemy) => placeOf(state, enemy));
  return cells
    .map((cell) => ({ cell, gap: Math.min(...enemies.map((at) => distance(cell, at))) + 2 * Math.abs(cell.altitude) }))
    .sort((one, other) => one.gap - other.gap)
    .slice(0, MAX_CELLS_WEIGHED)
    .map(({ cell }) => cell);
}

/** The state as it would be with this fighter changed. */
export const supposing = (state: TacticsState, fighter: FighterId, change: Partial<Fighter>): TacticsState =>
  Object.assign(stateOf(state), {
    fighters: state.fighters.with(fighter, { ...fighterAt(state, fighter), ...change }),
  });

/** Stats differ only between the air, the surface and the depths. */
export const layerOf = (cell: Cell): number => Math.sign(cell.altitude);

export const offCentre = ({ rows, columns }: Field, { row, column }: Cell): number =>
  Math.abs(row - (rows - 1) / 2) + Math.abs(column - (columns - 1) / 2);
