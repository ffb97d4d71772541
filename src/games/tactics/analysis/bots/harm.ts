import type { FighterId } from "../../../../rules/rule-set.ts";
import { OBJECTIVE_HP } from "../../engine/effects/objective.ts";
import { metBy } from "../../engine/model/boons.ts";
import { OBJECTIVE, type Unit } from "../../engine/model/commands.ts";
import { lowestSuccess, type Test } from "../../engine/model/dice.ts";
import { testOf } from "../../engine/model/fighter.ts";
import { lookupsOf } from "../../engine/model/lookups.ts";
import { fighterAt } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import type { Attack } from "../../engine/model/tasks.ts";
import { techniqueOf } from "../../engine/model/technique.ts";
import type { Technique } from "../../engine/sheet/blocks.ts";
import { hasKeyword, statedRange } from "../../engine/sheet/skill.ts";
import { afflictionOf } from "../../engine/steps/conditions.ts";
import { hpLoss } from "../../engine/steps/damage.ts";
import {
  accuracyOf,
  allowsDefense,
  blowOf,
  defenderFor,
  defenseTest,
  percentOf,
  reflectedPercent,
  resistanceTest,
} from "../../engine/steps/strike.ts";
import { chanceFrom, clashOf, LANDINGS } from "../clash.ts";
import { supposing } from "./reach.ts";
import { AP_WORTH, buffWorth, knockoutWorth, reliefWorth, statusHarm } from "./worth.ts";

export interface Harm {
  /** Who takes the strike, after かばう. */
  readonly defender: Unit;
  /** For the objective, the chance of destroying it. */
  readonly harm: number;
  readonly dealt: number;
  /** The damage that 反 and 棘 send back, less the worth of what 吸収 regains. */
  readonly backlash: number;
}

/** What to expect of all the strikes that follow from one declaration, 連 apart. */
interface Outlook {
  readonly hits: number;
  readonly dealt: number;
  /** The chance of taking all the HP. */
  readonly lethal: number;
  /** How many of the hits are clean or better, and leave the defender standing. */
  readonly cleanHits: number;
}

const passes = (state: TacticsState, test: Test): number => chanceFrom(state.settings, lowestSuccess(test));

/** About the chance that a sum with this mean and variance comes to the goal: a logistic curve for the normal one. */
const reaches = (goal: number, mean: number, variance: number): number =>
  1 / (1 + Math.exp((1.7 * (goal - mean)) / Math.sqrt(Math.max(1, variance))));

function outlookOf(state: TacticsState, attack: Attack, skill: Technique, defender: Unit, overall: readonly number[]) {
  const hp = defender === OBJECTIVE ? OBJECTIVE_HP : fighterAt(state, defender).hp;
  const defends = passes(state, defenseTest(state, defender));
  const full = blowOf(state, attack, { defender, grade: "clean", defended: true });
  const unblunted = hpLoss(state, defender, { ...full, damage: 0 });
  let [hits, dealt, squares, lethal, cleanHits] = [0, 0, 0, 0, 0];
  for (const [place, { grade, decisive }] of LANDINGS.entries()) {
    const blunted = allowsDefense(skill, decisive) ? defends : 0;
    const graded = full.nullified ? 0 : (full.power.total * lookupsOf(state).numbers[`${grade}.damage`]) / 100;
    for (const [share, percent] of [
      [blunted, full.reductionPercent],
      [1 - blunted, 0],
    ] as const) {
      const chance = (overall[place] ?? 0) * share;
      const damage = Math.min(hp, Math.max(0, graded * (1 - percent / 100)) + unblunted);
      hits += chance;
      dealt += chance * damage;
      squares += chance * damage ** 2;
      if (damage === hp) lethal += chance;
      else if (grade !== "light") cleanHits += chance;
    }
  }
  const { strikes = 1 } = attack;
  if (strikes === 1) return { hits, dealt, lethal, cleanHits };
  // The objective keeps no damage, so one strike must destroy it.
  const summed = defender === OBJECTIVE ? 0 : reaches(hp, strikes * dealt, strikes * (squares - dealt ** 2));
  const felled = Math.max(summed, 1 - (1 - lethal) ** strikes);
  return {
    hits: strikes * hits,
    dealt: Math.min(hp, strikes * dealt),
    lethal: felled,
    cleanHits: strikes * cleanHits * (1 - felled),
  };
}

/** The harm of the statuses, ブレイク and Mアタック. */
function sideHarm(state: TacticsState, attack: Attack, skill: Technique, defender: FighterId, outlook: Outlook) {
  const { hp, ap, buffs } = fighterAt(state, defender);
  const { strikes = 1 } = attack;
  const atLeastOnce = (chance: number) => 1 - (1 - (chance * outlook.cleanHits) / strikes) ** strikes;
  const ailing = skill.statuses.reduce(
    (sum, status) => sum + statusHarm(state, defender, status) * (afflictionOf(state, defender, status) ? 0.3 : 1),
    0,
  );
  const resistible = ailing !== 0 && !skill.powers["resistance-denied"];
  const resists = resistible ? passes(state, resistanceTest(state, attack, defender, "clean")) : 0;
  const broken = hasKeyword(skill, "break")
    ? buffs.reduce((sum, buff) => sum + buffWorth(state, defender, buff), 0)
    : 0;
  const riders = Math.min((atLeastOnce(1) * hp) / 2, atLeastOnce(1 - resists) * ailing + atLeastOnce(1) * broken);
  return riders + Math.min(ap, outlook.hits * Math.min(ap, skill.powers["ap-damage"] ?? 0)) * AP_WORTH;
}

function drainWorth(state: TacticsState, attacker: FighterId, { powers }: Technique, dealt: number): number {
  const [restoreHp, restoreAp] = [percentOf(dealt, powers["hp-drain"] ?? 0), percentOf(dealt, powers["ap-drain"] ?? 0)];
  return restoreHp + restoreAp > 0 ? reliefWorth(state, attacker, { restoreHp, restoreAp }) : 0;
}

/** The harm to expect of an attack on one target, at any distance. It is quicker than the exact odds, and rougher. */
export function strikeHarm(state: TacticsState, attacker: FighterId, index: number | undefined, target: Unit): Harm {
  const skill = techniqueOf(state, attacker, index);
  const { strikes = 1 } = skill.powers;
  const attack: Attack = {
    attacker,
    skill: index ?? null,
    modifiers: {},
    distance: statedRange(skill),
    targets: [target],
    pause: false,
    met: metBy(state, attacker, index),
    strikes,
  };
  const facing = defenderFor(state, attack, target);
  const { defender } = facing;
  const accuracy = accuracyOf(state, attack);
  // Each strike is harder to evade than the last, and the middle one stands for them all.
  const midway =
    defender === OBJECTIVE || strikes === 1
      ? state
      : supposing(state, defender, { attacksTaken: fighterAt(state, defender).attacksTaken + Math.floor(strikes / 2) });
  const outlook = outlookOf(state, attack, skill, defender, clashOf(midway, attack, accuracy, facing).overall);
  const { dealt, lethal } = outlook;
  if (defender === OBJECTIVE) return { defender, harm: lethal, dealt, backlash: 0 };

  const falls = hasKeyword(skill, "fatal") ? 1 : 1 - passes(state, testOf(state, defender, "exf"));
  const repeats = hasKeyword(skill, "chain") ? 1 + chanceFrom(state.settings, accuracy.luck.criticalFrom) : 1;
  const harm =
    dealt + lethal * falls * knockoutWorth(state, defender) + sideHarm(state, attack, skill, defender, outlook);
  const backlash = (dealt * reflectedPercent(state, defender)) / 100 - drainWorth(state, attacker, skill, dealt);
  return { defender, harm: harm * repeats, dealt, backlash };
}
