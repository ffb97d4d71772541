import type { FighterId } from "../../../../rules/rule-set.ts";
import type { Cell } from "../board/cell.ts";
import { OBJECTIVE_HP } from "../effects/objective.ts";
import { pushCells } from "../legality/movement.ts";
import { OBJECTIVE, type Unit } from "../model/commands.ts";
import { check } from "../model/dice.ts";
import type { Blow } from "../model/events.ts";
import { isImmune } from "../model/fighter.ts";
import { areAllies, fighterAt, isStanding, placeOf } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";
import type { Hit, Task } from "../model/tasks.ts";
import type { Powers, Technique } from "../sheet/blocks.ts";
import { hasKeyword, type Skill } from "../sheet/skill.ts";
import type { Status } from "../sheet/statuses.ts";
import { attackUnderWay } from "./attack.ts";
import { afflictionOf, inflict, restore, stripBuffs } from "./conditions.ts";
import { displace, hpLoss, hurt } from "./damage.ts";
import { relocate } from "./holds.ts";
import { askCheck, emit, type Procedures, type Scratch, schedule, update } from "./scratch.ts";
import { blowOf, percentOf, reflectedPercent, resistanceTest, skillIn } from "./strike.ts";

/** What a クリーンヒット or better brings with it, in order. */
function riders(skill: Skill, { defender, grade }: Hit): Task[] {
  const tasks: Task[] = [];
  if (grade === "light") return tasks;
  if (defender !== OBJECTIVE) {
    if (hasKeyword(skill, "break")) tasks.push({ type: "break", fighter: defender });
    for (const status of new Set(skill.statuses)) tasks.push({ type: "resistance", fighter: defender, status, grade });
  }
  if (hasKeyword(skill, "knockback")) tasks.push({ type: "push", defender });
  return tasks;
}

function hitObjective(scratch: Scratch, attacker: FighterId, blow: Blow): void {
  const amount = hpLoss(scratch, OBJECTIVE, blow);
  const hp = Math.max(0, OBJECTIVE_HP - amount);
  const cause = { type: "attack", attacker, blow } as const;
  emit(scratch, { type: "damaged", unit: OBJECTIVE, cause, rapture: false, amount, before: OBJECTIVE_HP, hp });
  if (hp > 0 || !scratch.objective) return;
  const destroyed = scratch.objective.destroyed + 1;
  scratch.objective = { cell: null, destroyed, attacksTaken: 0 };
  scratch.covers = scratch.covers.filter(({ target }) => target !== OBJECTIVE);
  emit(scratch, { type: "objective-destroyed", fighter: attacker, destroyed });
}

/** Mアタック, and what 吸収 makes of the HP that was `taken`. */
function sap(scratch: Scratch, attacker: FighterId, defender: FighterId, powers: Powers, taken: number): void {
  const { ap } = fighterAt(scratch, defender);
  const amount = Math.min(ap, powers["ap-damage"] ?? 0);
  if (amount > 0) {
    update(scratch, defender, { ap: ap - amount });
    emit(scratch, { type: "ap-struck", fighter: defender, amount, ap: ap - amount });
  }
  if (attacker === defender || !isStanding(scratch, attacker)) return;
  for (const pool of ["hp", "ap"] as const) {
    const percent = powers[`${pool}-drain`];
    if (percent) restore(scratch, attacker, pool, percentOf(taken, percent), { type: "drain", percent, taken });
  }
}

function hitFighter(scratch: Scratch, attacker: FighterId, defender: FighterId, blow: Blow, skill: Technique): void {
  const dealt = blow.damage;
  const percent = attacker === defender ? 0 : reflectedPercent(scratch, defender);
  const cause = { type: "reflection", from: defender, percent, dealt } as const;
  // What `hurt` schedules comes first, so 反 and 棘 strike back after the EXF check.
  if (percent > 0) schedule(scratch, { type: "damage", fighter: attacker, amount: percentOf(dealt, percent), cause });
  const before = fighterAt(scratch, defender).hp;
  hurt(scratch, defender, dealt, { type: "attack", attacker, blow }, hasKeyword(skill, "fatal"));
  sap(scratch, attacker, defender, skill.powers, before - fighterAt(scratch, defender).hp);
}

/** 怒り takes hold only from an enemy who is standing. */
function lacksEnemy(state: TacticsState, fighter: FighterId, status: Status): boolean {
  const { attacker } = attackUnderWay(state);
  return status === "rage" && (areAllies(state, attacker, fighter) || !isStanding(state, attacker));
}

function afflict(scratch: Scratch, fighter: FighterId, status: Status, how?: { unresisted: true }): void {
  if (lacksEnemy(scratch, fighter, status)) {
    emit(scratch, { type: "status-prevented", fighter, status, cause: "no-enemy" });
    return;
  }
  const source = attackUnderWay(scratch).attacker;
  const renewed = afflictionOf(scratch, fighter, status) !== undefined;
  emit(scratch, { type: "status-inflicted", fighter, status, source, renewed, ...how });
  inflict(scratch, fighter, status, source);
}

export function push(scratch: Scratch, unit: Unit, to: Cell | null): void {
  emit(scratch, { type: "pushed", unit, from: placeOf(scratch, unit), to });
  if (to && unit === OBJECTIVE) relocate(scratch, unit, to);
  else if (to && unit !== OBJECTIVE) displace(scratch, unit, to);
}

export const HIT_STEPS: Procedures<"pause" | "land" | "break" | "resistance" | "push"> = {
  pause: {
    ask(state, { hit }) {
      const attack = attackUnderWay(state);
      const { defender } = hit;
      if (!attack.pause || !isStanding(state, defender)) return null;
      return { type: "decision", fighter: attack.attacker, kind: "pause", defender, blow: blowOf(state, attack, hit) };
    },
  },

  land: {
    run(scratch, { hit }) {
      if (!isStanding(scratch, hit.defender)) return;
      const attack = attackUnderWay(scratch);
      const skill = skillIn(scratch, attack);
      const blow = blowOf(scratch, attack, hit);
      schedule(scratch, ...riders(skill, hit));
      if (hit.defender === OBJECTIVE) hitObjective(scratch, attack.attacker, blow);
      else hitFighter(scratch, attack.attacker, hit.defender, blow, skill);
    },
  },

  break: {
    run(scratch, { fighter }) {
      if (isStanding(scratch, fighter)) stripBuffs(scratch, fighter);
    },
  },

  resistance: {
    ask(state, { fighter, status, grade }) {
      const attack = attackUnderWay(state);
      if (!isStanding(state, fighter) || isImmune(state, fighter, status)) return null;
      if (skillIn(state, attack).powers["resistance-denied"]) return null;
      const moot = lacksEnemy(state, fighter, status);
      return askCheck(state, fighter, "resistance", resistanceTest(state, attack, fighter, grade), { status, moot });
    },
    check(scratch, { fighter, status, grade }, die) {
      const result = check(resistanceTest(scratch, attackUnderWay(scratch), fighter, grade), die);
      emit(scratch, { type: "resistance-checked", fighter, status, check: result });
      if (!result.success) afflict(scratch, fighter, status);
    },
    run(scratch, { fighter, status }) {
      if (!isStanding(scratch, fighter)) return;
      if (isImmune(scratch, fighter, status))
        emit(scratch, { type: "status-prevented", fighter, status, cause: "immunity" });
      else afflict(scratch, fighter, status, { unresisted: true });
    },
  },

  push: {
    ask(state, { defender }) {
      const { attacker } = attackUnderWay(state);
      const cells = isStanding(state, defender) ? pushCells(state, attacker, defender) : [];
      return cells.length > 1 ? { type: "decision", fighter: attacker, kind: "push", defender, cells } : null;
    },
    run(scratch, { defender }) {
      if (!isStanding(scratch, defender)) return;
      push(scratch, defender, pushCells(scratch, attackUnderWay(scratch).attacker, defender)[0] ?? null);
    },
  },
};
