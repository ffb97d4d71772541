import type { FighterId } from "../../../../rules/rule-set.ts";
import { type Cell, distance, includesCell, leadsAway, sameCell } from "../board/cell.ts";
import type { Field } from "../board/field.ts";
import { allCells, inSight, offFieldRefusal, openNeighbours } from "../board/grid.ts";
import { type Aim, type AimedCommand, isCell, MAX_AREA_CELLS, OBJECTIVE, type Unit } from "../model/commands.ts";
import { lookupsOf } from "../model/lookups.ts";
import type { TacticsRefusal } from "../model/refusals.ts";
import { areAllies, cellOf, placeOf, standingUnits } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";
import { techniqueOf } from "../model/technique.ts";
import { hasKeyword, type Skill, statedRange } from "../sheet/skill.ts";

const ROW_NEIGHBOURS = 2;

/** Where the user stands as it lands: after the move of 移, if there is one. */
export const originOf = (state: TacticsState, fighter: FighterId, command: { type: string; move?: Cell }): Cell =>
  command.move ?? placeOf(state, fighter);

export const aimedCell = (state: TacticsState, aim: Aim): Cell => (isCell(aim) ? aim : placeOf(state, aim));

export const inReach = (field: Field, from: Cell, to: Cell, range: number): boolean =>
  distance(from, to) <= range && inSight(field, from, to);

/** The cells that can be named after the target cell: up to `limit` of them. */
export interface Picks {
  readonly cells: readonly Cell[];
  readonly limit: number;
}

export function picksFor(field: Field, from: Cell, target: Cell, skill: Skill): Picks {
  const range = statedRange(skill);
  switch (skill.area) {
    case "pierce": {
      const cells = range > 0 ? openNeighbours(field, target).filter((next) => leadsAway(from, target, next)) : [];
      return { cells, limit: Math.min(1, range) };
    }
    case "row":
      return { cells: openNeighbours(field, target), limit: ROW_NEIGHBOURS };
    case "fan":
      return { cells: openNeighbours(field, target), limit: range };
    case "special":
      return { cells: allCells(field), limit: MAX_AREA_CELLS };
    default:
      return { cells: [], limit: 0 };
  }
}

export function picksRefusal(
  field: Field,
  from: Cell,
  target: Cell,
  skill: Skill,
  named: readonly Cell[],
): TacticsRefusal | null {
  const { area } = skill;
  if (named.length === 0 && area !== "pierce") return null;
  const { cells, limit } = picksFor(field, from, target, skill);
  if (named.length > limit) return { code: "too-many-cells", area, count: named.length, limit };
  for (const [index, cell] of named.entries()) {
    const offField = offFieldRefusal(field, cell);
    if (offField) return offField;
    if (includesCell(named.slice(0, index), cell)) return { code: "repeated-cell", cell };
    if (area !== "special" && !includesCell(cells, cell)) return { code: "bad-area-cell", area, cell, cells };
  }
  return named.length === 0 && cells.length > 1 ? { code: "direction-needed", cells } : null;
}

/** Up to `length` cells on from `target` through its neighbour `next`, as far as the edge or a wall. */
function lineBeyond(field: Field, target: Cell, next: Cell, length: number): Cell[] {
  if (length === 0 || !includesCell(openNeighbours(field, target), next)) return [];
  const after = {
    row: 2 * next.row - target.row,
    column: 2 * next.column - target.column,
    altitude: 2 * next.altitude - target.altitude,
  };
  return [next, ...lineBeyond(field, next, after, length - 1)];
}

function areaCells(field: Field, from: Cell, target: Cell, skill: Skill, named: readonly Cell[]): Cell[] {
  if (skill.area === "burst") return [target, ...openNeighbours(field, target)];
  if (skill.area !== "pierce") return [target, ...named.filter((cell) => !sameCell(cell, target))];
  const [next, other] = named.length > 0 ? named : picksFor(field, from, target, skill).cells;
  return next && !other ? [target, ...lineBeyond(field, target, next, statedRange(skill))] : [target];
}

export interface Coverage {
  readonly cells: readonly Cell[];
  /** In listed order, before any かばう. */
  readonly targets: readonly Unit[];
}

/** Where an attack or a skill lands, and on whom. A 貫 that still needs its direction covers the target cell. */
export function areaOf(state: TacticsState, fighter: FighterId, command: AimedCommand): Coverage {
  const skill = techniqueOf(state, fighter, command.skill);
  const target = aimedCell(state, command.aim);
  const cells = areaCells(
    lookupsOf(state).field,
    originOf(state, fighter, command),
    target,
    skill,
    command.cells ?? [],
  );
  const single = skill.area === "single";
  const selective = !single && hasKeyword(skill, "selective");
  const targets = standingUnits(state).filter((unit) => {
    if (single ? unit !== command.aim : !includesCell(cells, cellOf(state, unit))) return false;
    const ally = areAllies(state, fighter, unit);
    if (command.type === "use") return unit !== OBJECTIVE && (ally || !selective);
    return unit !== fighter && !(ally && (selective || unit === OBJECTIVE));
  });
  return { cells, targets };
}
