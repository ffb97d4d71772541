import * as z from "zod";

export const MAX_ROWS = 26;
export const MAX_COLUMNS = 10;
export const MAX_ALTITUDE = 9;

/** A place on the map, at no particular altitude. Row 0 is A. */
export const squareSchema = z.strictObject({
  row: z
    .int()
    .min(0)
    .max(MAX_ROWS - 1),
  column: z.int().min(0).max(99),
});

/** It may lie off any field: that is for the referee to say, with the field's size. */
export const cellSchema = squareSchema.extend({ altitude: z.int().min(-99).max(99) });

export type Square = Readonly<z.output<typeof squareSchema>>;
export type Cell = Readonly<z.output<typeof cellSchema>>;

const AXES = ["row", "column", "altitude"] as const;

const ROW_A = "A".charCodeAt(0);

export const rowLetter = (row: number): string => String.fromCharCode(ROW_A + row);
export const formatSquare = ({ row, column }: Square): string => `${rowLetter(row)}${column}`;
export const formatCell = (cell: Cell): string => formatSquare(cell) + (cell.altitude ? `@${cell.altitude}` : "");

/** Reads `B1` or `B1@-2`, in either width and letter case. */
export function parseCell(text: string): Cell | null {
  const [, letter, column, minus, altitude] =
    /^([A-Z])(\d{1,2})(?:@(?:([-−ー])|\+)?(\d{1,2}))?$/.exec(text.normalize("NFKC").trim().toUpperCase()) ?? [];
  if (!letter) return null;
  const height = Number(altitude ?? 0);
  return { row: letter.charCodeAt(0) - ROW_A, column: Number(column), altitude: minus ? 0 - height : height };
}

export const sameCell = (one: Cell | null, other: Cell | null): boolean =>
  one !== null &&
  other !== null &&
  one.row === other.row &&
  one.column === other.column &&
  one.altitude === other.altitude;

export const includesCell = (cells: readonly Cell[], cell: Cell | null): boolean =>
  cells.some((other) => sameCell(other, cell));

/** A number that is the same for equal cells, and sorts them by altitude, row and column. */
export const cellKey = ({ row, column, altitude }: Cell): number => ((altitude + 128) << 16) + (row << 8) + column;

export const distance = (from: Cell, to: Cell): number =>
  Math.abs(from.row - to.row) + Math.abs(from.column - to.column) + Math.abs(from.altitude - to.altitude);

export const neighbours = ({ row, column, altitude }: Cell): Cell[] => [
  { row: row - 1, column, altitude },
  { row, column: column - 1, altitude },
  { row, column: column + 1, altitude },
  { row: row + 1, column, altitude },
  { row, column, altitude: altitude + 1 },
  { row, column, altitude: altitude - 1 },
];

/** Whether a step from `cell` to its neighbour `next` leads away from `origin`, as 貫 and 飛 understand it. */
export const leadsAway = (origin: Cell, cell: Cell, next: Cell): boolean =>
  sameCell(origin, cell) || AXES.some((axis) => (next[axis] - cell[axis]) * (cell[axis] - origin[axis]) > 0);
