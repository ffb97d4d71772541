import type { Cell } from "../board/cell.ts";
import type { Field } from "../board/field.ts";
import { DESTROYERS, GUARDIANS } from "../model/settings.ts";
import type { Effect } from "./effect.ts";

export const OBJECTIVE_TURNS = 10;
export const OBJECTIVE_GOAL = 6;
export const OBJECTIVE_HP = 1;
const EVASION_PER_RANGE = 20;

export const objectiveEvasion = (range: number): number => EVASION_PER_RANGE * range;

/** Each digit is spread over the field's size, which on five by five halves it. */
export const objectiveCell = ({ rows, columns }: Field, die: number): Cell => ({
  row: Math.floor(((Math.floor(die / 10) % 10) * rows) / 10),
  column: Math.floor(((die % 10) * columns) / 10),
  altitude: 0,
});

export const objective: Effect = {
  hasObjective: true,
  outcomeAtTurnEnd(state) {
    if (state.turn < OBJECTIVE_TURNS) return null;
    const winner = (state.objective?.destroyed ?? 0) >= OBJECTIVE_GOAL ? DESTROYERS : GUARDIANS;
    const winners = state.settings.fighters.flatMap(({ side }, fighter) => (side === winner ? [fighter] : []));
    return { winners, cause: "objective" };
  },
};
