import type { Cell } from "../board/cell.ts";
import type { Field } from "../board/field.ts";
import type { Effect } from "./effect.ts";

const TURNS_PER_RING = 5;
const DAMAGE_PERCENT = 30;

const ringCount = ({ rows, columns }: Field): number => Math.ceil(Math.min(rows, columns) / 2);
const ringsOn = (turn: number): number => Math.floor((turn - 1) / TURNS_PER_RING);

/** The ceiling comes down only through the air, so that a low field keeps its middle as long as a high one. */
export function inZone(field: Field, turn: number, { row, column, altitude }: Cell): boolean {
  const rings = ringsOn(turn);
  const fromEdge = Math.min(row, column, field.rows - 1 - row, field.columns - 1 - column);
  return fromEdge < rings || (altitude > 0 && altitude > field.altitude.max - rings);
}

/** The turn on which the zone next grows, or null once it is everything. */
export const nextZoneTurn = (field: Field, turn: number): number | null =>
  ringsOn(turn) < ringCount(field) ? (ringsOn(turn) + 1) * TURNS_PER_RING + 1 : null;

export const closingZone: Effect = {
  slotEndDamage: ({ field, turn, cell, maxHp }) =>
    inZone(field, turn, cell) ? Math.floor((maxHp * DAMAGE_PERCENT) / 100) : 0,
  announcement: (field, turn) =>
    turn > 1 && nextZoneTurn(field, turn - 1) === turn ? { type: "zone-grew", rings: ringsOn(turn) } : null,
};
