import { memo } from "../memo.ts";
import type { TacticsRefusal } from "../model/refusals.ts";
import { type Cell, neighbours, type Square } from "./cell.ts";
import type { Field, Wall } from "./field.ts";

export const onField = ({ rows, columns, altitude }: Field, cell: Cell): boolean =>
  cell.row >= 0 &&
  cell.row < rows &&
  cell.column >= 0 &&
  cell.column < columns &&
  cell.altitude >= altitude.min &&
  cell.altitude <= altitude.max;

export function offFieldRefusal(field: Field, cell: Cell): TacticsRefusal | null {
  const { rows, columns, altitude } = field;
  return onField(field, cell) ? null : { code: "off-field", cell, rows, columns, altitude };
}

/** By altitude, then row, then column. */
export const allCells = memo((field: Field): readonly Cell[] => {
  const cells: Cell[] = [];
  for (let altitude = field.altitude.min; altitude <= field.altitude.max; altitude++) {
    for (let row = 0; row < field.rows; row++) {
      for (let column = 0; column < field.columns; column++) cells.push({ row, column, altitude });
    }
  }
  return cells;
});

/** Twice the midpoint, which no other pair of neighbours shares. */
const edgeKey = (one: Square, other: Square): number => ((one.row + other.row) << 8) + one.column + other.column;
const wallKeys = memo((walls: readonly Wall[]) => new Set(walls.map(([one, other]) => edgeKey(one, other))));

/** For two neighbouring cells. */
export const wallBetween = ({ walls }: Field, one: Square, other: Square): boolean =>
  walls.length > 0 && wallKeys(walls).has(edgeKey(one, other));

/** The neighbours that are on the field and not behind a wall. */
export const openNeighbours = (field: Field, cell: Cell): Cell[] =>
  neighbours(cell).filter((next) => onField(field, next) && !wallBetween(field, cell, next));

/** Whether the segment between two centres touches the wall, its ends included. Halves are exact in floating point. */
function touches([one, other]: Wall, from: Square, to: Square): boolean {
  const row = (one.row + other.row) / 2 - from.row;
  const column = (one.column + other.column) / 2 - from.column;
  const rows = to.row - from.row;
  const columns = to.column - from.column;
  const toWall = one.row === other.row ? column : row;
  const span = one.row === other.row ? columns : rows;
  const crosses = toWall > 0 ? span > toWall : span < toWall;
  // The cross product is the span times the distance from the wall's middle at which the segment passes.
  return crosses && Math.abs(rows * column - columns * row) <= Math.abs(span) / 2;
}

export const inSight = ({ walls }: Field, from: Square, to: Square): boolean =>
  !walls.some((wall) => touches(wall, from, to));
