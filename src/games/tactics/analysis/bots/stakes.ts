import type { FighterId } from "../../../../rules/rule-set.ts";
import { OBJECTIVE_GOAL, OBJECTIVE_TURNS } from "../../engine/effects/objective.ts";
import { OBJECTIVE, type Unit } from "../../engine/model/commands.ts";
import { statOf } from "../../engine/model/fighter.ts";
import { areAllies, fighterAt, isStanding, skillOf, standingFighters } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { isAttack } from "../../engine/sheet/skill.ts";
import { leadOf } from "./cap.ts";
import { strikeHarm } from "./harm.ts";
import { enemiesOf, usableSkills } from "./reach.ts";
import { punchOf } from "./worth.ts";

const sum = (fighters: readonly FighterId[], amount: (fighter: FighterId) => number): number =>
  fighters.reduce((total, fighter) => total + amount(fighter), 0);

/** The share of turns in which a fighter gets to attack what they are after. */
const CONTACT = 0.9;

// A knockout takes longer than the best attack's pace says: AP runs out, and the 守護者 also heal, guard and keep away.
const DESTROYERS_DELAY = 1.3;
const GUARDIANS_DELAY = 2;
/** How much more a 破壊者 fears running out of turns than falling. */
const HASTE = 20;
/** How much more safety counts with a sure lead at the turn cap, and how much less when surely behind. */
const CARE_AHEAD = 2;
const CARE_BEHIND = 0.3;

/** The most that a fighter's attacks can expect to deal to a unit in a turn. */
function paceAgainst(state: TacticsState, fighter: FighterId, target: Unit): number {
  const skills = usableSkills(state, fighter).filter((skill) => {
    const data = skillOf(state, fighter, skill);
    return isAttack(data) && !data.charge;
  });
  const dealt = [undefined, ...skills].map((skill) => strikeHarm(state, fighter, skill, target).dealt);
  return CONTACT * Math.max(...dealt) * (1 + Math.max(0, statOf(state, fighter, "exa").total) / 100);
}

/** About how many turns one party needs to fell another. */
function turnsToFell(state: TacticsState, party: readonly FighterId[], others: readonly FighterId[]): number {
  const pace = (other: FighterId) => sum(party, (fighter) => paceAgainst(state, fighter, other));
  return sum(others, (other) => fighterAt(state, other).hp / Math.max(1, pace(other)));
}

/** A rough chance that something which takes about `turns` is done within `limit`. */
const within = (turns: number, limit: number): number => 1 / (1 + (turns / limit) ** 6);

function atLeast(wanted: number, tries: number, chance: number): number {
  if (wanted <= 0 || tries < wanted) return Number(wanted <= 0);
  return chance * atLeast(wanted - 1, tries - 1, chance) + (1 - chance) * atLeast(wanted, tries - 1, chance);
}

export interface Stakes {
  /** What one objective is worth, in HP. It counts for much only if the count is the 破壊者's likelier way to win. */
  readonly objective: number;
  /**
   * How much safety counts, usually 1. It is low for a 破壊者 who is likelier to run out of turns than of HP, and rises
   * and falls with the lead.
   */
  readonly care: number;
  /** From -1 to 1, under a turn cap that the shares of HP decide. */
  readonly lead: number;
}

export function stakesOf(state: TacticsState, fighter: FighterId): Stakes {
  const wanted = OBJECTIVE_GOAL - (state.objective?.destroyed ?? OBJECTIVE_GOAL);
  if (wanted <= 0) {
    const lead = leadOf(state, fighter);
    return { objective: 0, care: 1 + lead * (lead > 0 ? CARE_AHEAD : CARE_BEHIND), lead };
  }
  const turnsLeft = OBJECTIVE_TURNS - state.turn + 1;
  const guardians = standingFighters(state).filter((each) => areAllies(state, each, OBJECTIVE));
  const destroyers = standingFighters(state).filter((each) => !guardians.includes(each));
  const toWin = DESTROYERS_DELAY * turnsToFell(state, destroyers, guardians);
  const toLose = GUARDIANS_DELAY * turnsToFell(state, guardians, destroyers);
  const misses = destroyers.reduce((all, each) => all * Math.max(0.1, 1 - paceAgainst(state, each, OBJECTIVE)), 1);
  const tries = turnsLeft - Number(state.slot !== null && !isStanding(state, OBJECTIVE));
  const counted = atLeast(wanted, tries, 1 - misses);
  const byCount = counted * (1 - within(toLose, turnsLeft));
  const byKnockout = within(toWin, Math.min(turnsLeft, toLose));
  const punch = sum(destroyers, (each) => punchOf(state, each)) / destroyers.length;

  const felled = within(toLose, Math.min(turnsLeft, toWin));
  const late = 1 - Math.max(counted, within(toWin, turnsLeft));
  return {
    objective: punch * (byCount > byKnockout ? 3 : counted / 2),
    care: guardians.includes(fighter) ? 1 : felled / (felled + HASTE * late + Number.EPSILON),
    lead: 0,
  };
}

/** Values strikes from one fighter's side: harm to the enemy is good, and most so where it soonest stops their blows. */
export function strikeValuer(state: TacticsState, fighter: FighterId, stakes: Stakes) {
  const enemies = enemiesOf(state, fighter);
  const urgency = (enemy: FighterId) => punchOf(state, enemy) / (fighterAt(state, enemy).hp + punchOf(state, fighter));
  const usual = sum(enemies, urgency) / enemies.length;
  const weightOf = (unit: Unit) => {
    if (unit === OBJECTIVE) return stakes.objective;
    return areAllies(state, fighter, unit) ? -1.5 : Math.sqrt(urgency(unit) / usual);
  };
  const known = new Map<string, number>();
  return (skill: number | undefined, target: Unit): number => {
    const key = `${skill} ${target}`;
    let value = known.get(key);
    if (value === undefined) {
      const { defender, harm, backlash } = strikeHarm(state, fighter, skill, target);
      value = harm * weightOf(defender) - backlash * stakes.care;
      known.set(key, value);
    }
    return value;
  };
}
