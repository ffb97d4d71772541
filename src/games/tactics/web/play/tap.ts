import { type Cell, sameCell } from "../../engine/board/cell.ts";
import { aimedCell } from "../../engine/legality/area.ts";
import { commandRefusal } from "../../engine/legality/legality.ts";
import { type Aim, isCell } from "../../engine/model/commands.ts";
import type { TacticsRefusal } from "../../engine/model/refusals.ts";
import { placeOf, standingUnits } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { techniqueOf } from "../../engine/model/technique.ts";
import { sameSquare, unitsIn } from "../board/squares.ts";
import { commandOf, isAimedPlan, isHoldPlan, optionsOf, type Plan, sameAim, suits, toggled } from "./plan.ts";

/** Why a tap picked nothing: the referee's reason, or one that is no matter of the rules. */
export type Objection = TacticsRefusal | "nobody-there" | "already-there";

export type Picked = { readonly plan: Plan } | { readonly objection: Objection };

export function refusalOf(state: TacticsState, plan: Plan): TacticsRefusal | null {
  const command = commandOf(state, plan);
  return command ? commandRefusal(state, command) : null;
}

export const aimsAtUnits = (state: TacticsState, plan: Plan): boolean =>
  isAimedPlan(plan)
    ? techniqueOf(state, plan.fighter, plan.skill).area === "single"
    : isHoldPlan(plan) || plan.type === "cover";

/** Names a further cell, or takes it back. */
export function pickFurther(state: TacticsState, plan: Plan, cell: Cell): Picked {
  const next = toggled(state, plan, cell);
  const objection = next.cells.length < plan.cells.length ? null : refusalOf(state, next);
  return objection ? { objection } : { plan: next };
}

function tapUnit(state: TacticsState, plan: Plan, aims: readonly Aim[], cell: Cell): Picked {
  const there = aims
    .filter((aim) => sameSquare(aimedCell(state, aim), cell))
    .toSorted((one, other) => Number(suits(state, plan, other)) - Number(suits(state, plan, one)));
  // Tapping a crowded cell again takes the next one in it.
  const aim = there[(there.findIndex((each) => sameAim(plan.aim, each)) + 1) % there.length];
  if (aim !== undefined) return { plan: { ...plan, aim, cells: [] } };
  const units = unitsIn(state, cell);
  const meant = units.find((unit) => unit !== plan.fighter) ?? units[0];
  return { objection: (meant !== undefined && refusalOf(state, { ...plan, aim: meant, cells: [] })) || "nobody-there" };
}

/** Of the cells over and under the one tapped, the nearest. */
export const nearest = (cells: readonly Cell[], tapped: Cell): Cell | undefined =>
  cells
    .filter((cell) => sameSquare(cell, tapped))
    .toSorted((one, other) => Math.abs(one.altitude - tapped.altitude) - Math.abs(other.altitude - tapped.altitude))[0];

/** What a tap on the board does to the plan. Unless `exact`, it may mean the same square at another altitude. */
export function tap(state: TacticsState, plan: Plan, tapped: Cell, exact: boolean): Picked {
  const { aims, further } = optionsOf(state, plan);
  const meant = (cells: readonly Cell[]) => (exact ? undefined : nearest(cells, tapped)) ?? tapped;
  if (plan.aim !== undefined && further.length > 0) {
    if (!sameCell(aimedCell(state, plan.aim), tapped)) return pickFurther(state, plan, meant(further));
    if (!isHoldPlan(plan)) return { plan: { ...plan, aim: undefined, cells: [] } };
  }
  if (aimsAtUnits(state, plan)) return tapUnit(state, plan, aims, tapped);

  const cells = aims.filter(isCell);
  const peopled = isAimedPlan(plan)
    ? cells.filter((cell) =>
        standingUnits(state).some((unit) => suits(state, plan, unit) && sameCell(placeOf(state, unit), cell)),
      )
    : [];
  const next = { ...plan, aim: meant(nearest(peopled, tapped) ? peopled : cells), cells: [] };
  if (cells.some((cell) => sameCell(cell, next.aim))) return { plan: next };
  return { objection: refusalOf(state, next) ?? "already-there" };
}
