import type { FighterId } from "../../../../rules/rule-set.ts";
import { distance, sameCell } from "../board/cell.ts";
import { objectiveEvasion } from "../effects/objective.ts";
import { aimedCell, areaOf, originOf } from "../legality/area.ts";
import { metBy } from "../model/boons.ts";
import { type AttackCommand, OBJECTIVE, type Unit } from "../model/commands.ts";
import type { Luck, Test } from "../model/dice.ts";
import type { Blow, Grade, Verdict } from "../model/events.ts";
import { luckFrom, luckOf, maxHp, statOf, testAgainst, testOf, traitsOf } from "../model/fighter.ts";
import { lookupsOf, type Numbers, numberAt } from "../model/lookups.ts";
import { cellOf, fighterAt, isStanding } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";
import type { AccuracyRoll, Attack, Hit } from "../model/tasks.ts";
import { techniqueAs, techniqueOf } from "../model/technique.ts";
import { type Change, changed, plain, type Value } from "../model/value.ts";
import type { Technique } from "../sheet/blocks.ts";
import { dealsDamage, hasKeyword, type Skill, statedRange } from "../sheet/skill.ts";
import type { Stat } from "../sheet/stats.ts";
import { hasTrait } from "../sheet/traits.ts";

// The arithmetic of an attack, step by step. Nothing here changes a state, so the odds share it with the referee.

export function attackOf(state: TacticsState, attacker: FighterId, command: AttackCommand): Attack {
  const met = metBy(state, attacker, command.skill);
  const { strikes = 1 } = techniqueOf(state, attacker, command.skill).powers;
  return {
    attacker,
    skill: command.skill ?? null,
    modifiers: command.modifiers ?? {},
    distance: distance(originOf(state, attacker, command), aimedCell(state, command.aim)),
    targets: areaOf(state, attacker, command).targets,
    pause: command.pause ?? false,
    ...(met && { met }),
    ...(strikes > 1 && { strikes }),
  };
}

export const skillIn = (state: TacticsState, { attacker, skill, met }: Attack): Technique =>
  techniqueAs(state, attacker, skill, met);

function attackChanges(state: TacticsState, attack: Attack, skill: Skill, stat: Stat): Change[] {
  const { effects, numbers } = lookupsOf(state);
  const range = statedRange(skill);
  const changes: Change[] = [
    { cause: { type: "skill" }, amount: skill.modifiers[stat] ?? 0 },
    { cause: { type: "one-off" }, amount: attack.modifiers[stat] ?? 0 },
  ];
  if (stat === "accuracy") {
    const amount = numberAt(numbers, `range.${range}.${attack.distance}`) ?? 0;
    const lifted = hasKeyword(skill, "versatile") || hasKeyword(skill, "healing");
    changes.push({ cause: { type: "range" }, amount: lifted ? Math.max(0, amount) : amount });
  }
  for (const { id, attackChange } of effects) {
    if (attackChange) changes.push({ cause: { type: "field", effect: id }, amount: attackChange(stat, range) });
  }
  return changes;
}

/** What is added to a die, and which of its faces are criticals and fumbles. */
export interface Footing {
  readonly stat: Value;
  readonly luck: Luck;
}

export function accuracyOf(state: TacticsState, attack: Attack): Footing {
  const skill = skillIn(state, attack);
  const changes = (stat: Stat) => attackChanges(state, attack, skill, stat);
  return {
    stat: statOf(state, attack.attacker, "accuracy", changes("accuracy")),
    luck: luckOf(state, attack.attacker, changes),
  };
}

/** Who takes the strike on a target, after かばう, and whether they can evade it. */
export function defenderFor(state: TacticsState, attack: Attack, target: Unit): { defender: Unit; evadable: boolean } {
  const covers = state.covers.filter(
    (cover) => isStanding(state, cover.target) && sameCell(cellOf(state, cover.coverer), cellOf(state, cover.target)),
  );
  if (skillIn(state, attack).area === "pierce") {
    const blocks = state.holds.some(({ kind, holder }) => kind === "block" && holder === target);
    return { defender: target, evadable: !blocks && !covers.some(({ coverer }) => coverer === target) };
  }
  const cover = covers.find((each) => each.target === target && each.coverer !== attack.attacker);
  return { defender: cover?.coverer ?? target, evadable: !cover };
}

export function evasionOf(state: TacticsState, attack: Attack, defender: Unit): Footing {
  const { effects, numbers } = lookupsOf(state);
  const earlier = (defender === OBJECTIVE ? state.objective : fighterAt(state, defender))?.attacksTaken ?? 0;
  const past = Math.max(0, earlier + 1 - numbers["pressure.free"]);
  const pressure = -Math.min(numbers["pressure.limit"], past * numbers["pressure.step"]);
  const cause = { type: "repetition" } as const;
  if (defender === OBJECTIVE) {
    const stat = plain(objectiveEvasion(statedRange(skillIn(state, attack))));
    return { stat: changed(stat, cause, pressure), luck: luckFrom(state, 0, 0) };
  }
  const bearer = { cell: cellOf(state, defender), traits: traitsOf(state, defender) };
  const critical = effects.reduce((sum, effect) => sum + (effect.evasionCritical?.(bearer) ?? 0), 0);
  const { criticalFrom, fumbleUpTo } = luckOf(state, defender);
  return {
    stat: statOf(state, defender, "evasion", [{ cause, amount: pressure }]),
    luck: { criticalFrom: criticalFrom - critical, fumbleUpTo },
  };
}

/** `sure` is 必中. */
export function verdictOf(swing: AccuracyRoll, evasion: AccuracyRoll, evadable: boolean, sure = false): Verdict {
  const missed = (verdict: Verdict) => (sure ? "sure-hit" : verdict);
  if (swing.fortune === "fumble") return "attacker-fumble";
  if (evadable && evasion.fortune === "critical") return missed("defender-critical");
  if (swing.fortune === "critical") return "attacker-critical";
  if (evasion.fortune === "fumble") return "defender-fumble";
  if (!evadable) return "cannot-evade";
  return swing.total > evasion.total ? "higher" : missed("evaded");
}

/** A decisive hit allows no 防技 check. */
export const isDecisive = (verdict: Verdict): boolean =>
  verdict === "attacker-critical" || verdict === "defender-fumble";

export const isHit = (verdict: Verdict): boolean =>
  isDecisive(verdict) || verdict === "higher" || verdict === "cannot-evade" || verdict === "sure-hit";

export function gradeOf(numbers: Numbers, total: number): Grade {
  if (total >= numbers["smash.from"]) return "smash";
  if (total >= numbers["hard.from"]) return "hard";
  return total >= numbers["clean.from"] ? "clean" : "light";
}

export const allowsDefense = (skill: Skill, decisive: boolean): boolean =>
  !decisive && !hasKeyword(skill, "ignore-defense");

export const defenseTest = (state: TacticsState, defender: Unit): Test =>
  defender === OBJECTIVE ? testAgainst(state, plain(0), luckFrom(state, 0, 0)) : testOf(state, defender, "defense");

function reductionPercentOf(state: TacticsState, skill: Skill, defender: Unit): number {
  const { numbers } = lookupsOf(state);
  const defense = defender === OBJECTIVE ? 0 : Math.max(0, statOf(state, defender, "defense").total);
  const percent = Math.min(numbers["defense.limit"], defense - (defense % numbers["defense.step"]));
  return hasKeyword(skill, "weak-point") ? Math.floor(percent / numbers["weak-point.divisor"]) : percent;
}

export const percentOf = (amount: number, percent: number): number => Math.floor((amount * percent) / 100);

/** The attack stat with the skill's, 復讐, and one strike's share of it all. */
function powerOf(state: TacticsState, attack: Attack, skill: Technique): Value {
  const { attacker, strikes = 1 } = attack;
  const changes = attackChanges(state, attack, skill, skill.kind);
  if (skill.powers.vengeance) {
    const [most, { hp }] = [maxHp(state, attacker), fighterAt(state, attacker)];
    const amount = Math.floor(
      (skill.powers.vengeance * lookupsOf(state).numbers["vengeance.times"] * (most - hp)) / most,
    );
    changes.push({ cause: { type: "power", power: "vengeance" }, amount });
  }
  const whole = statOf(state, attacker, skill.kind, changes);
  return changed(whole, { type: "power", power: "strikes" }, Math.floor(whole.total / strikes) - whole.total);
}

export function blowOf(state: TacticsState, attack: Attack, hit: Hit): Blow {
  const { defender, grade, defended, agreedDamage } = hit;
  const { numbers } = lookupsOf(state);
  const skill = skillIn(state, attack);
  const { kind } = skill;
  const power = powerOf(state, attack, skill);
  const percent = numbers[`${grade}.damage`];
  const graded = percentOf(Math.max(0, power.total), percent);
  const reductionPercent = defended ? reductionPercentOf(state, skill, defender) : 0;
  const reduction = percentOf(graded, reductionPercent);
  const immune = defender !== OBJECTIVE && hasTrait(traitsOf(state, defender), `${kind}-immunity`);
  const nullified = dealsDamage(skill) ? (immune ? "immunity" : null) : "no-damage";
  const statuses = defender === OBJECTIVE ? 0 : fighterAt(state, defender).statuses.length;
  const hex = hasKeyword(skill, "hex") ? statuses * numbers["hex.damage"] : 0;
  const damage = nullified ? 0 : graded - reduction;
  const fixed = skill.powers["fixed-damage"];
  const blow: Blow = {
    kind,
    power,
    grade,
    percent,
    graded,
    reductionPercent,
    reduction,
    nullified,
    damage,
    hex,
    ...(fixed && { fixed }),
  };
  return agreedDamage === undefined ? blow : { ...blow, damage: agreedDamage, unadjusted: damage };
}

/** The share of the damage dealt that 反 and 棘 send back. */
export function reflectedPercent(state: TacticsState, defender: FighterId): number {
  const { numbers } = lookupsOf(state);
  const traits = traitsOf(state, defender);
  const share = (trait: "counter" | "thorns") => (hasTrait(traits, trait) ? numbers[`${trait}.percent`] : 0);
  return share("counter") + share("thorns");
}

export function resistanceTest(state: TacticsState, attack: Attack, defender: FighterId, grade: Grade): Test {
  const { numbers } = lookupsOf(state);
  const { powers } = skillIn(state, attack);
  const stat = statOf(state, defender, "resistance", [
    { cause: { type: "grade" }, amount: numberAt(numbers, `${grade}.resistance`) ?? 0 },
    { cause: { type: "power", power: "resistance-cut" }, amount: -(powers["resistance-cut"] ?? 0) },
  ]);
  const halved =
    powers["resistance-halved"] && stat.total > 0 ? Math.floor(stat.total / numbers["calamity.divisor"]) : stat.total;
  const cause = { type: "power", power: "resistance-halved" } as const;
  return testAgainst(state, changed(stat, cause, halved - stat.total), luckOf(state, defender));
}
