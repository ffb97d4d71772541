import { bilingual, type Language, listed } from "../../../../text/language.ts";
import { type Cell, formatCell, formatSquare, neighbours, type Square } from "../../engine/board/cell.ts";
import type { Field } from "../../engine/board/field.ts";
import { onField, wallBetween } from "../../engine/board/grid.ts";
import { inZone, nextZoneTurn } from "../../engine/effects/closing-zone.ts";
import { OBJECTIVE, type Unit } from "../../engine/model/commands.ts";
import { lookupsOf } from "../../engine/model/lookups.ts";
import { cellOf } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";

const WALLS = bilingual(
  (squares: string) => `${squares}との間に壁`,
  (squares) => `wall toward ${squares}`,
);

export const sameSquare = (one: Square | null, other: Square): boolean =>
  one?.row === other.row && one.column === other.column;

export const altitudeMark = (altitude: number): string =>
  altitude === 0 ? "0" : `${altitude > 0 ? "▲" : "▼"}${Math.abs(altitude)}`;

/** The fallen too. */
export const unitsOf = (state: TacticsState): Unit[] => [...state.fighters.keys(), OBJECTIVE];

/** At any altitude. */
export const unitsIn = (state: TacticsState, square: Square): Unit[] =>
  unitsOf(state).filter((unit) => sameSquare(cellOf(state, unit), square));

export function zoneAt(state: TacticsState, cell: Cell): "now" | "next" | undefined {
  const { field } = lookupsOf(state);
  if (!field.effects.includes("closing-zone")) return undefined;
  if (inZone(field, state.turn, cell)) return "now";
  return inZone(field, nextZoneTurn(field, state.turn) ?? state.turn, cell) ? "next" : undefined;
}

/** The cell's name, then any walls round it, for a screen reader. */
export function describePlace(field: Field, cell: Cell, language: Language): string[] {
  const behind = neighbours(cell).filter(
    (next) => !sameSquare(next, cell) && onField(field, next) && wallBetween(field, cell, next),
  );
  return [
    formatCell(cell),
    ...(behind.length > 0 ? [WALLS[language](listed(behind.map(formatSquare), language))] : []),
  ];
}
