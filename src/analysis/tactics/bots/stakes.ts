import type { FighterId } from "../../../rules/rule-set.ts";
import { OBJECTIVE, type Unit } from "../../../tactics/commands.ts";
import { OBJECTIVE_GOAL, OBJECTIVE_TURNS } from "../../../tactics/effects/objective.ts";
import { areAllies, fighterAt, isStanding, standingFighters } from "../../../tactics/roster.ts";
import type { TacticsState } from "../../../tactics/state.ts";
import { enemiesOf } from "./reach.ts";
import { punchOf, strikeHarm } from "./worth.ts";

const sum = (fighters: readonly FighterId[], amount: (fighter: FighterId) => number): number =>
  fighters.reduce((total, fighter) => total + amount(fighter), 0);

/** What one objective is worth, in HP. It counts for much only if the 破壊者 can hope to last until the count. */
export function objectiveStake(state: TacticsState): number {
  if (!state.objective) return 0;
  const turnsLeft = OBJECTIVE_TURNS - state.turn + 1;
  const wanted = OBJECTIVE_GOAL - state.objective.destroyed;
  if (wanted <= 0 || wanted > turnsLeft - (isStanding(state, OBJECTIVE) ? 0 : 1)) return 0;
  const guardians = standingFighters(state).filter((fighter) => areAllies(state, fighter, OBJECTIVE));
  const destroyers = standingFighters(state).filter((fighter) => !guardians.includes(fighter));
  const punch = (fighter: FighterId) => punchOf(state, fighter);
  const lasts = sum(destroyers, (fighter) => fighterAt(state, fighter).hp) / sum(guardians, punch) >= turnsLeft;
  return (sum(destroyers, punch) / destroyers.length) * (lasts ? 3 : 0.4);
}

/** Values strikes from one fighter's side: harm to the enemy is good, and most so where it soonest stops their blows. */
export function strikeValuer(state: TacticsState, fighter: FighterId) {
  const enemies = enemiesOf(state, fighter);
  const urgency = (enemy: FighterId) => punchOf(state, enemy) / (fighterAt(state, enemy).hp + punchOf(state, fighter));
  const usual = sum(enemies, urgency) / enemies.length;
  const weightOf = (unit: Unit) => {
    if (unit === OBJECTIVE) return objectiveStake(state);
    return areAllies(state, fighter, unit) ? -1.5 : Math.sqrt(urgency(unit) / usual);
  };
  const known = new Map<string, number>();
  return (skill: number | undefined, target: Unit): number => {
    const key = `${skill} ${target}`;
    let value = known.get(key);
    if (value === undefined) {
      const { defender, harm, reflected } = strikeHarm(state, fighter, skill, target);
      value = harm * weightOf(defender) - reflected;
      known.set(key, value);
    }
    return value;
  };
}
