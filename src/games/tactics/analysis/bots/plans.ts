import type { FighterId } from "../../../../rules/rule-set.ts";
import { type Cell, cellKey, distance } from "../../engine/board/cell.ts";
import { cheapestPaths, moveBudget, walkerOf } from "../../engine/legality/movement.ts";
import type { TacticsCommand } from "../../engine/model/commands.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { worthWeighing } from "./reach.ts";

/** The next command, with what the rest of the slot is worth if it starts that way. */
export interface Candidate {
  readonly command: TacticsCommand;
  readonly value: number;
}

/** Breaks ties toward doing less. */
export const EFFORT = 0.01;

/** The cell to move to now, so that a second move of up to `dash` ends on the best ground that the two can reach. */
export function runUp(
  state: TacticsState,
  fighter: FighterId,
  stops: readonly Cell[],
  dash: number,
  worth: (cell: Cell) => number,
): Candidate[] {
  const walker = walkerOf(state, fighter);
  const ends = worthWeighing(state, fighter, cheapestPaths(walker, moveBudget(state, fighter, false) + dash).values())
    .map((end) => ({ end, value: worth(end) - 3 * EFFORT }))
    .filter(({ value }) => value > -Infinity);
  for (const { end, value } of ends.sort((one, other) => other.value - one.value).slice(0, 3)) {
    const cell = stops
      .filter((stop) => distance(stop, end) <= dash)
      .sort((one, other) => distance(one, end) - distance(other, end))
      .slice(0, 3)
      .find((from) => cheapestPaths({ ...walker, from }, dash).has(cellKey(end)));
    if (cell) return [{ command: { type: "move", cell }, value }];
  }
  return [];
}
