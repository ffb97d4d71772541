import { OBJECTIVE, type Unit } from "../model/commands.ts";
import { check, type Fortune, lowestSuccess, sumOf } from "../model/dice.ts";
import type { Grade } from "../model/events.ts";
import { lookupsOf } from "../model/lookups.ts";
import { fighterAt, isStanding, rollerFor } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";
import type { Attack, Hit, Task, TaskOf } from "../model/tasks.ts";
import { hasKeyword } from "../sheet/skill.ts";
import { askCheck, askRoll, emit, type Procedures, type Scratch, schedule, update } from "./scratch.ts";
import {
  accuracyOf,
  allowsDefense,
  blowOf,
  defenderFor,
  defenseTest,
  evasionOf,
  gradeOf,
  isDecisive,
  isHit,
  skillIn,
  verdictOf,
} from "./strike.ts";

// An attack's rolls, from 命中 to 防技. What a hit then does is in hit.ts.

export function attackUnderWay({ attack }: TacticsState): Attack {
  if (!attack) throw new Error("No attack is under way.");
  return attack;
}

export function launch(scratch: Scratch, attack: Attack, opening: Task = { type: "accuracy", repeat: 0 }): void {
  scratch.attack = attack;
  schedule(scratch, opening, { type: "end-attack" }, { type: "judge" });
}

const landing = (hit: Hit): Task[] => [
  { type: "pause", hit },
  { type: "land", hit },
];

/** What follows a hit once its grade is known. */
export function afterGrade(state: TacticsState, defender: Unit, grade: Grade, decisive: boolean): Task[] {
  if (allowsDefense(skillIn(state, attackUnderWay(state)), decisive)) return [{ type: "defense", defender, grade }];
  return landing({ defender, grade, defended: false });
}

/** 反動 is paid once in all, before any repeat. */
export function recoilAfter(state: TacticsState, attack: Attack, repeat: number): Task[] {
  const amount = skillIn(state, attack).recoil;
  return amount && repeat === 0
    ? [{ type: "damage", fighter: attack.attacker, amount, cause: { type: "recoil" } }]
    : [];
}

/** Whether 連 follows this 命中 roll, if the attacker and a target are left standing. */
export const chains = (state: TacticsState, attack: Attack, fortune: Fortune, repeat: number): boolean =>
  fortune === "critical" &&
  hasKeyword(skillIn(state, attack), "chain") &&
  repeat < lookupsOf(state).numbers["chain.repeats"];

/** The next 命中 roll of the attack, if it has one: a repeat of 連, or else the next strike of スプラッシュ. */
export function nextSwing(
  state: TacticsState,
  attack: Attack,
  last: TaskOf<"accuracy">,
  fortune: Fortune,
): TaskOf<"accuracy">[] {
  if (chains(state, attack, fortune, last.repeat)) return [{ ...last, repeat: last.repeat + 1 }];
  const strike = (last.strike ?? 0) + 1;
  return strike < (attack.strikes ?? 1) ? [{ type: "accuracy", repeat: 0, strike }] : [];
}

export function countAttackOn(scratch: Scratch, unit: Unit): void {
  if (unit !== OBJECTIVE) update(scratch, unit, { attacksTaken: fighterAt(scratch, unit).attacksTaken + 1 });
  else if (scratch.objective)
    scratch.objective = { ...scratch.objective, attacksTaken: scratch.objective.attacksTaken + 1 };
}

export const ATTACK_STEPS: Procedures<"accuracy" | "strike" | "evasion" | "grade" | "defense" | "end-attack"> = {
  accuracy: {
    ask(state, { repeat, strike = 0 }) {
      const attack = attackUnderWay(state);
      const goesOn = isStanding(state, attack.attacker) && attack.targets.some((unit) => isStanding(state, unit));
      return repeat + strike === 0 || goesOn
        ? askRoll(state, attack.attacker, "accuracy", accuracyOf(state, attack))
        : null;
    },
    roll(scratch, task, die, fighter) {
      const { repeat, strike = 0 } = task;
      const attack = attackUnderWay(scratch);
      const { stat, luck } = accuracyOf(scratch, attack);
      const sum = sumOf(die, stat, luck);
      emit(scratch, {
        type: "accuracy-rolled",
        fighter,
        sum,
        repeat,
        ...(attack.strikes && { strike: [strike + 1, attack.strikes] }),
      });
      const swing = { die, total: sum.total, fortune: sum.fortune };
      const tasks: Task[] = attack.targets.map((target) => ({ type: "strike", target, swing }));
      const recoil = recoilAfter(scratch, attack, repeat + strike);
      schedule(scratch, ...tasks, ...recoil, ...nextSwing(scratch, attack, task, sum.fortune));
    },
  },

  strike: {
    run(scratch, { target, swing }) {
      if (!isStanding(scratch, target)) return;
      const { defender, evadable } = defenderFor(scratch, attackUnderWay(scratch), target);
      if (defender !== target && defender !== OBJECTIVE) emit(scratch, { type: "covered", fighter: defender, target });
      schedule(scratch, { type: "evasion", defender, swing, evadable });
    },
  },

  evasion: {
    ask(state, { defender, swing, evadable }) {
      if (!isStanding(state, defender)) return null;
      const footing = evasionOf(state, attackUnderWay(state), defender);
      const from = swing.fortune === "critical" ? footing.luck.criticalFrom : swing.total - footing.stat.total;
      const stakes =
        swing.fortune === "fumble"
          ? { skippable: true, moot: true }
          : evadable && { needs: lowestSuccess({ ...footing, from }) };
      return askRoll(state, rollerFor(state, defender), "evasion", { ...footing, ...stakes, defender });
    },
    check(scratch, { defender, swing, evadable }, die) {
      const attack = attackUnderWay(scratch);
      const { stat, luck } = evasionOf(scratch, attack, defender);
      const sum = die === null ? null : sumOf(die, stat, luck);
      const verdict = sum
        ? verdictOf(swing, sum, evadable, "sure-hit" in skillIn(scratch, attack).powers)
        : "attacker-fumble";
      const hit = isHit(verdict);
      emit(scratch, {
        type: "evasion-rolled",
        defender,
        sum,
        attackDie: swing.die,
        attackTotal: swing.total,
        verdict,
        hit,
      });
      if (verdict !== "attacker-fumble") countAttackOn(scratch, defender);
      if (!sum || !hit) return;
      if (verdict === "sure-hit") return schedule(scratch, ...afterGrade(scratch, defender, "light", false));
      schedule(scratch, { type: "grade", defender, margin: swing.total - sum.total, decisive: isDecisive(verdict) });
    },
  },

  grade: {
    ask(state, { defender, margin }) {
      if (!isStanding(state, defender)) return null;
      const { numbers } = lookupsOf(state);
      const grades = {
        clean: numbers["clean.from"] - margin,
        hard: numbers["hard.from"] - margin,
        smash: numbers["smash.from"] - margin,
      };
      return askRoll(state, attackUnderWay(state).attacker, "grade", { defender, grades });
    },
    roll(scratch, { defender, margin, decisive }, die, fighter) {
      const total = margin + die;
      const grade = gradeOf(lookupsOf(scratch).numbers, total);
      emit(scratch, { type: "grade-rolled", fighter, defender, margin, die, total, grade });
      schedule(scratch, ...afterGrade(scratch, defender, grade, decisive));
    },
  },

  defense: {
    ask(state, { defender, grade }) {
      if (!isStanding(state, defender)) return null;
      const attack = attackUnderWay(state);
      const { nullified, reduction } = blowOf(state, attack, { defender, grade, defended: true });
      const moot = !attack.pause && (nullified !== null || reduction === 0);
      return askCheck(state, rollerFor(state, defender), "defense", defenseTest(state, defender), { defender, moot });
    },
    check(scratch, { defender, grade }, die) {
      const result = check(defenseTest(scratch, defender), die);
      emit(scratch, { type: "defense-checked", defender, check: result });
      schedule(scratch, ...landing({ defender, grade, defended: result.success }));
    },
  },

  "end-attack": {
    run(scratch) {
      scratch.attack = null;
    },
  },
};
