import { type Cell, sameCell } from "../../engine/board/cell.ts";
import { moveRefusal, reachable } from "../../engine/legality/movement.ts";
import type { Aim } from "../../engine/model/commands.ts";
import { placeOf } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { techniqueOf } from "../../engine/model/technique.ts";
import { slotEndDamage } from "../../engine/steps/slot.ts";
import { accuracyOf } from "../../engine/steps/strike.ts";
import { sameSquare } from "../board/squares.ts";
import { foresee, isAttackPlan, optionsOf, type Plan } from "./plan.ts";
import { aimsAtUnits, nearest, type Picked, refusalOf, tap } from "./tap.ts";

// An attack with 移, which may start with a move of its own.

export const canAdvance = (state: TacticsState, plan: Plan): boolean =>
  isAttackPlan(plan) && techniqueOf(state, plan.fighter, plan.skill).powers.advance !== undefined;

const from = (plan: Plan, move: Cell | undefined): Plan => ({ ...plan, move, cells: [], picksMove: false });

/** Where it can move to: anywhere in reach or, given an aim, wherever that can be struck from. */
export const cellsToAdvanceTo = (state: TacticsState, plan: Plan, aim?: Aim): Cell[] =>
  reachable(state, plan.fighter, false)
    .toSorted((one, other) => one.cost - other.cost)
    .map(({ cell }) => cell)
    .filter((cell) => aim === undefined || !refusalOf(state, { ...from(plan, cell), aim }));

/** The safest, then the best for 命中, then the nearest. */
function bestMove(state: TacticsState, plan: Plan): Cell | undefined {
  const rated = cellsToAdvanceTo(state, plan, plan.aim).map((cell) => {
    const declared = foresee(state, from(plan, cell));
    const harm = slotEndDamage(declared ?? state, plan.fighter, cell).reduce((sum, { amount }) => sum + amount, 0);
    return { cell, harm, accuracy: declared?.attack ? accuracyOf(declared, declared.attack).stat.total : 0 };
  });
  return rated.sort((one, other) => one.harm - other.harm || other.accuracy - one.accuracy)[0]?.cell;
}

/** The plan with this aim: from the cell that it has if it can be, or else with a move only if it needs one. */
export function aimedWithMove(state: TacticsState, plan: Plan, aim: Aim): Plan | undefined {
  const aimed = { ...plan, aim };
  const asItIs = [from(aimed, plan.move), from(aimed, undefined)].find((each) => !refusalOf(state, each));
  const move = asItIs ? undefined : bestMove(state, aimed);
  return asItIs ?? (move && from(aimed, move));
}

/** The plan from another cell, or with no move. An aim that is out of reach from there is picked again. */
export function withMove(state: TacticsState, plan: Plan, move: Cell | undefined): Plan {
  const moved = from(plan, move);
  return refusalOf(state, moved) ? { ...moved, aim: undefined } : moved;
}

/** A tap on the fighter's own cell means no move. */
function moveMeant(state: TacticsState, plan: Plan, tapped: Cell, exact: boolean): Cell | undefined {
  const here = placeOf(state, plan.fighter);
  if (exact ? sameCell(here, tapped) : sameSquare(here, tapped)) return undefined;
  return (exact ? undefined : nearest(cellsToAdvanceTo(state, plan), tapped)) ?? tapped;
}

export function movedTo(state: TacticsState, plan: Plan, tapped: Cell, exact: boolean): Picked {
  const move = moveMeant(state, plan, tapped, exact);
  const objection = move && moveRefusal(state, plan.fighter, move, false);
  return objection ? { objection } : { plan: withMove(state, plan, move) };
}

/** Once a target is picked, a tap on a cell is the move. An area's aim brings the move that it needs. */
export function tapWithMove(state: TacticsState, plan: Plan, tapped: Cell, exact: boolean): Picked {
  const single = aimsAtUnits(state, plan);
  if (single && plan.aim !== undefined) {
    const moved = from(plan, moveMeant(state, plan, tapped, exact));
    const objection = refusalOf(state, moved);
    return objection ? { objection } : { plan: moved };
  }
  const picked = tap(state, plan, tapped, exact);
  if ("plan" in picked) return picked;
  if (single) return picked.objection === "nobody-there" ? movedTo(state, plan, tapped, exact) : picked;
  const aimed = optionsOf(state, plan).further.length === 0 && aimedWithMove(state, plan, tapped);
  return aimed ? { plan: aimed } : picked;
}
