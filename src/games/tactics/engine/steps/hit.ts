import type { FighterId } from "../../../../rules/rule-set.ts";
import type { Cell } from "../board/cell.ts";
import { OBJECTIVE_HP } from "../effects/objective.ts";
import { pushCells } from "../legality/movement.ts";
import { OBJECTIVE, type Unit } from "../model/commands.ts";
import { check } from "../model/dice.ts";
import type { Blow } from "../model/events.ts";
import { traitsOf } from "../model/fighter.ts";
import { areAllies, isStanding, placeOf } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";
import type { Hit, Task } from "../model/tasks.ts";
import { hasKeyword, type Skill } from "../sheet/skill.ts";
import { isImmune, type Status } from "../sheet/statuses.ts";
import { attackUnderWay } from "./attack.ts";
import { afflictionOf, inflict, stripBuffs } from "./conditions.ts";
import { displace, hurt } from "./damage.ts";
import { relocate } from "./holds.ts";
import { blowOf, percentOf, reflectedPercent, resistanceTest, skillIn } from "./strike.ts";
import { askCheck, emit, type Procedures, schedule, type Work } from "./work.ts";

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

function hitObjective(work: Work, attacker: FighterId, blow: Blow): void {
  const amount = blow.damage;
  const hp = Math.max(0, OBJECTIVE_HP - amount);
  const cause = { type: "attack", attacker, blow } as const;
  emit(work, { type: "damaged", unit: OBJECTIVE, cause, rapture: false, amount, before: OBJECTIVE_HP, hp });
  if (hp > 0 || !work.objective) return;
  const destroyed = work.objective.destroyed + 1;
  work.objective = { cell: null, destroyed, attacksTaken: 0 };
  work.covers = work.covers.filter(({ target }) => target !== OBJECTIVE);
  emit(work, { type: "objective-destroyed", fighter: attacker, destroyed });
}

function hitFighter(work: Work, attacker: FighterId, defender: FighterId, blow: Blow, fatal: boolean): void {
  const dealt = blow.damage;
  const percent = attacker === defender ? 0 : reflectedPercent(work, defender);
  const cause = { type: "reflection", from: defender, percent, dealt } as const;
  // What `hurt` schedules comes first, so 反 and 棘 strike back after the EXF check.
  if (percent > 0) schedule(work, { type: "damage", fighter: attacker, amount: percentOf(dealt, percent), cause });
  hurt(work, defender, dealt, { type: "attack", attacker, blow }, fatal);
}

/** 怒り takes hold only from an enemy who is standing. */
function lacksEnemy(state: TacticsState, fighter: FighterId, status: Status): boolean {
  const { attacker } = attackUnderWay(state);
  return status === "rage" && (areAllies(state, attacker, fighter) || !isStanding(state, attacker));
}

export function push(work: Work, unit: Unit, to: Cell | null): void {
  emit(work, { type: "pushed", unit, from: placeOf(work, unit), to });
  if (to && unit === OBJECTIVE) relocate(work, unit, to);
  else if (to && unit !== OBJECTIVE) displace(work, unit, to);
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
    run(work, { hit }) {
      if (!isStanding(work, hit.defender)) return;
      const attack = attackUnderWay(work);
      const skill = skillIn(work, attack);
      const blow = blowOf(work, attack, hit);
      schedule(work, ...riders(skill, hit));
      if (hit.defender === OBJECTIVE) hitObjective(work, attack.attacker, blow);
      else hitFighter(work, attack.attacker, hit.defender, blow, hasKeyword(skill, "fatal"));
    },
  },

  break: {
    run(work, { fighter }) {
      if (isStanding(work, fighter)) stripBuffs(work, fighter);
    },
  },

  resistance: {
    ask(state, { fighter, status, grade }) {
      if (!isStanding(state, fighter) || isImmune(traitsOf(state, fighter), status)) return null;
      const moot = lacksEnemy(state, fighter, status);
      return askCheck(state, fighter, "resistance", resistanceTest(state, fighter, grade), { status, moot });
    },
    check(work, { fighter, status, grade }, die) {
      const result = check(resistanceTest(work, fighter, grade), die);
      emit(work, { type: "resistance-checked", fighter, status, check: result });
      if (result.success) return;
      if (lacksEnemy(work, fighter, status)) {
        emit(work, { type: "status-prevented", fighter, status, cause: "no-enemy" });
        return;
      }
      const source = attackUnderWay(work).attacker;
      const renewed = afflictionOf(work, fighter, status) !== undefined;
      emit(work, { type: "status-inflicted", fighter, status, source, renewed });
      inflict(work, fighter, status, source);
    },
    run(work, { fighter, status }) {
      if (isStanding(work, fighter)) emit(work, { type: "status-prevented", fighter, status, cause: "immunity" });
    },
  },

  push: {
    ask(state, { defender }) {
      const { attacker } = attackUnderWay(state);
      const cells = isStanding(state, defender) ? pushCells(state, attacker, defender) : [];
      return cells.length > 1 ? { type: "decision", fighter: attacker, kind: "push", defender, cells } : null;
    },
    run(work, { defender }) {
      if (!isStanding(work, defender)) return;
      push(work, defender, pushCells(work, attackUnderWay(work).attacker, defender)[0] ?? null);
    },
  },
};
