import type { Bot } from "../../../../analysis/bot.ts";
import type { Random } from "../../../../dice/random.ts";
import { randomCommand } from "../../../../rules/random-play.ts";
import type { FighterId } from "../../../../rules/rule-set.ts";
import type { Cell } from "../../engine/board/cell.ts";
import { allCells } from "../../engine/board/grid.ts";
import type { Tactics } from "../../engine/game.ts";
import { commandRefusal } from "../../engine/legality/legality.ts";
import { moveBudget } from "../../engine/legality/movement.ts";
import { OBJECTIVE, type Unit } from "../../engine/model/commands.ts";
import { traitsOf } from "../../engine/model/fighter.ts";
import { lookupsOf } from "../../engine/model/lookups.ts";
import { areAllies, placeOf } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { techniqueOf } from "../../engine/model/technique.ts";
import { tacticsRules } from "../../engine/rules.ts";
import { isAttack, statedRange } from "../../engine/sheet/skill.ts";
import { canFly } from "../../engine/sheet/traits.ts";
import { decisionOf } from "../../engine/steps/agenda.ts";
import { slotEndDamage } from "../../engine/steps/slot.ts";
import { candidatesFor } from "./candidates.ts";
import { groundFor } from "./ground.ts";
import { instantsBefore } from "./instants.ts";
import type { Candidate } from "./plans.ts";
import { costToReach, enemiesOf, offCentre, usableSkills } from "./reach.ts";
import { stakesOf } from "./stakes.ts";

function placements(state: TacticsState, fighter: FighterId, random: Random): Candidate[] {
  const { field } = lookupsOf(state);
  const ground = groundFor(state, fighter, stakesOf(state, fighter), 1);
  return allCells(field)
    .filter(({ altitude }) => altitude === 0)
    .map((cell) => ({
      command: { type: "place", cell },
      value: ground(cell) - offCentre(field, cell) + random(100) / 200,
    }));
}

/** With nobody to attack, it is better to let the enemy come first. */
function openings(state: TacticsState, fighter: FighterId): Candidate[] {
  const skills = [undefined, ...usableSkills(state, fighter)].map((skill) => techniqueOf(state, fighter, skill));
  const range = Math.max(...skills.filter(isAttack).map(statedRange));
  const flies = canFly(traitsOf(state, fighter));
  const inReach = enemiesOf(state, fighter).some(
    (enemy) =>
      costToReach(lookupsOf(state).field, placeOf(state, fighter), placeOf(state, enemy), range, flies) <=
      moveBudget(state, fighter, false),
  );
  return [
    { command: { type: "begin" }, value: 0 },
    { command: { type: "wait" }, value: inReach || state.objective ? -1 : 1 },
  ];
}

/** An enemy goes where the field hurts most, and failing that, down. */
function pushes(state: TacticsState, fighter: FighterId, defender: Unit, cells: readonly Cell[]): Candidate[] {
  return cells.map((cell) => {
    const hazards = defender === OBJECTIVE ? [] : slotEndDamage(state, defender, cell);
    const harm = hazards.reduce(
      (sum, { amount }) => sum + amount,
      offCentre(lookupsOf(state).field, cell) - 10 * cell.altitude,
    );
    return { command: { type: "push", cell }, value: areAllies(state, fighter, defender) ? -harm : harm };
  });
}

function options(state: TacticsState, random: Random): Candidate[] {
  const decision = decisionOf(state);
  switch (decision?.kind) {
    case "place":
      return placements(state, decision.fighter, random);
    case "open":
      return openings(state, decision.fighter);
    case "act":
      return candidatesFor(state, decision.fighter);
    case "push":
      return pushes(state, decision.fighter, decision.defender, decision.cells);
    default:
      return [];
  }
}

const bestLegal = (state: TacticsState, candidates: Candidate[]) =>
  candidates.sort((one, other) => other.value - one.value).find(({ command }) => !commandRefusal(state, command))
    ?.command;

/** Values each way to spend its slot, by the harm and help that it does and the ground that it ends on. */
export const tactician: Bot<Tactics> = {
  id: "tactician",
  decide(state, random) {
    const meant = bestLegal(state, options(state, random));
    const decision = decisionOf(state);
    const instant =
      meant && decision?.kind === "act" && bestLegal(state, instantsBefore(state, decision.fighter, meant));
    return instant || meant || randomCommand(tacticsRules, state, random);
  },
};
