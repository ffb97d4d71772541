import { type Cell, distance } from "../../engine/board/cell.ts";
import { commandRefusal } from "../../engine/legality/legality.ts";
import { reachable } from "../../engine/legality/movement.ts";
import { type AttackCommand, isCell, type Unit } from "../../engine/model/commands.ts";
import { placeOf, standingUnits } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { techniqueOf } from "../../engine/model/technique.ts";
import { statedRange } from "../../engine/sheet/skill.ts";
import { slotEndDamage } from "../../engine/steps/slot.ts";
import { accuracyOf, attackOf } from "../../engine/steps/strike.ts";
import { unitsIn } from "../board/squares.ts";
import { aimedWithMove, canAdvance, movedTo, tapWithMove } from "./advance.ts";
import { foresee, isAttackPlan, type Plan, sameAim, suits } from "./plan.ts";
import { type Picked, tap } from "./tap.ts";

// An attack on an enemy out of range, planned together with the move that brings them into it: 移, or the sub action.

export const canApproach = (state: TacticsState, plan: Plan): boolean =>
  isAttackPlan(plan) && techniqueOf(state, plan.fighter, plan.skill).area === "single";

const attackAt = ({ skill }: Plan, aim: Unit): AttackCommand => ({ type: "attack", aim, skill });

const afterMove = (state: TacticsState, { fighter }: Plan, cell: Cell) =>
  foresee(state, { fighter, type: "move", aim: cell, cells: [] });

/** Where a move allows the attack: the safest first, then by 命中, then the nearest. */
export function cellsToAttackFrom(state: TacticsState, plan: Plan, enemy: Unit): Cell[] {
  const { fighter, skill } = plan;
  const range = statedRange(techniqueOf(state, fighter, skill));
  const attack = attackAt(plan, enemy);
  const cells = reachable(state, fighter, false).flatMap(({ cell, cost }) => {
    const moved = distance(cell, placeOf(state, enemy)) <= range && afterMove(state, plan, cell);
    if (!moved || commandRefusal(moved, attack)) return [];
    const harm = slotEndDamage(moved, fighter, cell).reduce((sum, { amount }) => sum + amount, 0);
    return [{ cell, cost, harm, accuracy: accuracyOf(moved, attackOf(moved, fighter, attack)).stat.total }];
  });
  cells.sort((one, other) => one.harm - other.harm || other.accuracy - one.accuracy || one.cost - other.cost);
  return cells.map(({ cell }) => cell);
}

/** The plan aimed at the first of these enemies that it can strike, with a move only if it needs one. */
function aimedAtFirst(state: TacticsState, plan: Plan, enemies: readonly Unit[]): Plan | undefined {
  for (const aim of enemies) {
    const advancing = canAdvance(state, plan) && aimedWithMove(state, plan, aim);
    if (advancing) return advancing;
    if (!commandRefusal(state, attackAt(plan, aim))) return { ...plan, aim, via: undefined };
    const [via] = cellsToAttackFrom(state, plan, aim);
    if (via) return { ...plan, aim, via, move: undefined };
  }
}

const enemiesAmong = (state: TacticsState, plan: Plan, units: readonly Unit[]) =>
  units.filter((unit) => suits(state, plan, unit));

/** Undefined if an enemy is in range already, or none can be reached. */
export function approachNearest(state: TacticsState, plan: Plan): Plan | undefined {
  const gap = (unit: Unit) => distance(placeOf(state, plan.fighter), placeOf(state, unit));
  const enemies = enemiesAmong(state, plan, standingUnits(state)).sort((one, other) => gap(one) - gap(other));
  const inRange = enemies.some((enemy) => !commandRefusal(state, attackAt(plan, enemy)));
  return inRange ? undefined : aimedAtFirst(state, plan, enemies);
}

/** In a crowded square, it takes the enemy after the one aimed at. */
export function attackOnSquare(state: TacticsState, plan: Plan, square: Cell): Plan | undefined {
  const enemies = enemiesAmong(state, plan, unitsIn(state, square));
  const next = enemies.findIndex((unit) => sameAim(plan.aim, unit)) + 1;
  return aimedAtFirst(state, plan, [...enemies.slice(next), ...enemies.slice(0, next)]);
}

/** The same attack from another cell, or why it cannot be made from there. */
function attackFrom(state: TacticsState, plan: Plan, aim: Unit, via: Cell): Picked {
  const moved = afterMove(state, plan, via);
  const objection = commandRefusal(moved ?? state, moved ? attackAt(plan, aim) : { type: "move", cell: via });
  return objection ? { objection } : { plan: { ...plan, via } };
}

/** A tap on an enemy out of range adds the move there, and a tap on another cell changes where that move goes. */
export function tapOrApproach(state: TacticsState, plan: Plan, cell: Cell, exact: boolean): Picked {
  if (plan.picksMove) return movedTo(state, plan, cell, exact);
  if (canAdvance(state, plan)) {
    const atEnemy = canApproach(state, plan) && attackOnSquare(state, plan, cell);
    return atEnemy ? { plan: atEnemy } : tapWithMove(state, plan, cell, exact);
  }
  const { via, aim } = plan;
  const moving = via && aim !== undefined && !isCell(aim);
  const picked = moving ? attackFrom(state, plan, aim, cell) : tap(state, plan, cell, exact);
  const approach = (moving || "objection" in picked) && canApproach(state, plan) && attackOnSquare(state, plan, cell);
  return approach ? { plan: approach } : picked;
}
