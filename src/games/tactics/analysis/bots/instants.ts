import type { FighterId } from "../../../../rules/rule-set.ts";
import { areaOf, originOf } from "../../engine/legality/area.ts";
import { commandRefusal } from "../../engine/legality/legality.ts";
import { type AimedCommand, OBJECTIVE, type TacticsCommand, type Unit } from "../../engine/model/commands.ts";
import { areAllies, fighterAt, slotOf } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { techniqueOf } from "../../engine/model/technique.ts";
import { grantBuff } from "../../engine/steps/conditions.ts";
import { scratchOf, stateOf } from "../../engine/steps/scratch.ts";
import { stillToAct } from "../../engine/steps/turn.ts";
import { exposureOf } from "./ground.ts";
import { bestFrom, costOf, isInstant, offersIn } from "./offers.ts";
import type { Candidate } from "./plans.ts";
import { alliesOf, supposing, usableSkills } from "./reach.ts";
import { stakesOf } from "./stakes.ts";
import { castOf, reliefWorth, supportWorth } from "./worth.ts";

function buffed(state: TacticsState, fighter: FighterId, skill: number): TacticsState {
  const scratch = scratchOf(state);
  grantBuff(scratch, fighter, castOf(state, fighter, skill));
  return stateOf(scratch);
}

/**
 * The 瞬付 buffs that could come before the command that the fighter means to give, each with what it would gain.
 * One is over with the turn, so it waits for an attack or for the slot's end, when it is known where they will stand.
 */
export function instantsBefore(state: TacticsState, fighter: FighterId, meant: TacticsCommand): Candidate[] {
  const attacks = meant.type === "attack" || meant.type === "full-attack";
  if (!attacks && meant.type !== "end") return [];
  const commands = usableSkills(state, fighter)
    .filter((skill) => isInstant(techniqueOf(state, fighter, skill)))
    .flatMap((skill) => [fighter, ...alliesOf(state, fighter)].map((aim) => ({ type: "use", skill, aim }) as const))
    .filter((command) => !commandRefusal(state, command));
  if (commands.length === 0) return [];

  const stakes = stakesOf(state, fighter);
  const cell = originOf(state, fighter, meant);
  // Shelter is judged at the slot's end if the fighter may yet move away.
  const settled = !attacks || !slotOf(state).sub;
  const prospect = (when: TacticsState) =>
    (attacks ? Math.max(1, slotOf(state).mains) * bestFrom(offersIn(when, fighter, stakes)(cell), cell) : 0) -
    (settled ? stakes.care * exposureOf(supposing(when, fighter, { cell }), fighter) : 0);
  const without = prospect(state);

  function gainOf(command: AimedCommand & { skill: number }): number {
    const { skill } = command;
    const technique = techniqueOf(state, fighter, skill);
    const { targets } = areaOf(state, fighter, command);
    const after = targets.includes(fighter) ? buffed(state, fighter, skill) : state;
    const paid = supposing(after, fighter, { ap: fighterAt(state, fighter).ap - technique.ap });
    const good = (unit: Unit) => {
      if (unit === OBJECTIVE) return 0;
      const canUse = unit !== fighter && stillToAct(state).includes(unit);
      const worth = canUse ? supportWorth(state, fighter, skill, unit) : reliefWorth(state, unit, technique);
      return areAllies(state, fighter, unit) ? worth : -worth;
    };
    const own = prospect(paid) - without - costOf(state, fighter, skill, technique);
    return targets.reduce<number>((sum, unit) => sum + good(unit), own);
  }
  return commands.map((command) => ({ command, value: gainOf(command) })).filter(({ value }) => value > 0);
}
