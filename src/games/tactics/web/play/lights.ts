import type { Cell } from "../../engine/board/cell.ts";
import { allCells } from "../../engine/board/grid.ts";
import { aimedCell, areaOf, inReach } from "../../engine/legality/area.ts";
import { isCell } from "../../engine/model/commands.ts";
import { lookupsOf } from "../../engine/model/lookups.ts";
import { placeOf } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { techniqueOf } from "../../engine/model/technique.ts";
import { statedRange } from "../../engine/sheet/skill.ts";
import { decisionOf } from "../../engine/steps/agenda.ts";
import type { Lights } from "../board/Board.tsx";
import { sameSquare } from "../board/squares.ts";
import { canAdvance, cellsToAdvanceTo } from "./advance.ts";
import { cellsToAttackFrom } from "./approach.ts";
import { cellsOf, commandOf, foresee, isAimedPlan, isHoldPlan, type Options, type Plan } from "./plan.ts";
import { aimsAtUnits } from "./tap.ts";

function reachOf(state: TacticsState, { fighter, skill, move }: Plan) {
  const { field } = lookupsOf(state);
  const range = statedRange(techniqueOf(state, fighter, skill));
  return allCells(field).filter((cell) => inReach(field, move ?? placeOf(state, fighter), cell, range));
}

/** What the board shows of a plan. */
export function lightsOf(state: TacticsState, plan: Plan, { aims, further }: Options): Lights {
  const { aim, fighter, type } = plan;
  if (plan.via && aim !== undefined && !isCell(aim)) {
    const ghost = { unit: fighter, cell: plan.via };
    // A tap on the enemy's own square means the enemy.
    const choices = cellsToAttackFrom(state, plan, aim).filter((cell) => !sameSquare(cell, placeOf(state, aim)));
    return { choices, chosen: [plan.via], ghost, caught: [aim] };
  }
  const advanced = plan.move && { ghost: { unit: fighter, cell: plan.move } };
  if (canAdvance(state, plan) && (plan.picksMove || (aim !== undefined && !isCell(aim)))) {
    const choices = cellsToAdvanceTo(state, plan, plan.picksMove ? undefined : aim);
    const caught = aim === undefined || isCell(aim) ? [] : [aim];
    const meansEnemy = (cell: Cell) => !plan.picksMove && caught.some((unit) => sameSquare(cell, placeOf(state, unit)));
    return {
      ...advanced,
      choices: choices.filter((cell) => !meansEnemy(cell)),
      chosen: plan.move ? [plan.move] : [],
      caught,
    };
  }
  const command = commandOf(state, plan);
  const decision = decisionOf(state);
  const pushed = decision?.kind === "push" ? decision.defender : undefined;
  const aiming = further.length === 0;
  const lights: Lights = {
    ...advanced,
    // Any cell will do to start in, and lighting them all would hide the field.
    choices: aiming && type !== "place" ? cellsOf(state, aims) : further,
    anyAltitude: aiming && aimsAtUnits(state, plan),
    chosen: aim === undefined ? [] : [aimedCell(state, aim), ...plan.cells],
    reach: aiming && isAimedPlan(plan) ? reachOf(state, plan) : [],
    caught: [aim, pushed].filter((unit) => unit !== undefined).flatMap((unit) => (isCell(unit) ? [] : [unit])),
  };
  if (!command) return lights;
  if ("aim" in command) {
    const { cells, targets } = areaOf(state, fighter, command);
    return { ...lights, area: cells, caught: targets };
  }
  if ("cell" in command) return { ...lights, ghost: { unit: pushed ?? fighter, cell: command.cell } };
  return isHoldPlan(plan) ? { ...lights, foreseen: foresee(state, plan) } : lights;
}
