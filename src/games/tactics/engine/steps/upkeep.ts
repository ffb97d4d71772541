import type { FighterId } from "../../../../rules/rule-set.ts";
import { check } from "../model/dice.ts";
import { maxHp, suffers, testOf } from "../model/fighter.ts";
import { fighterAt, isStanding, slotOf } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";
import type { Task } from "../model/tasks.ts";
import { termsOf } from "../model/terms.ts";
import type { Status } from "../sheet/statuses.ts";
import { afflictionOf, endStatus, setAffliction } from "./conditions.ts";
import { percentOf } from "./strike.ts";
import { askCheck, askRoll, emit, type Procedures, schedule, update, updateSlot } from "./work.ts";

// What statuses do as a slot begins, and how they end.

const bites = (state: TacticsState, fighter: FighterId, status: Status): boolean =>
  isStanding(state, fighter) && suffers(state, fighter, status);

const triggersFrom = (state: TacticsState, status: Status): number =>
  100 - (termsOf(state).statuses[status].chance ?? 0) + 1;

/** The HP that a status takes from this fighter in each slot. */
export function hpLossFrom(state: TacticsState, fighter: FighterId, status: Status): number {
  const { hp, hpPercent } = termsOf(state).statuses[status];
  return hp + (hpPercent && percentOf(maxHp(state, fighter), hpPercent));
}

export const UPKEEP_STEPS: Procedures<"status-loss" | "trigger" | "begin-recovery" | "recovery"> = {
  "status-loss": {
    run(work, { fighter, status }) {
      if (!bites(work, fighter, status)) return;
      const before = fighterAt(work, fighter).ap;
      const { ap: drain } = termsOf(work).statuses[status];
      if (drain > 0) {
        const ap = Math.max(0, before - drain);
        update(work, fighter, { ap });
        emit(work, { type: "ap-lost", fighter, status, amount: before - ap, ap });
      }
      const amount = hpLossFrom(work, fighter, status);
      schedule(work, { type: "damage", fighter, amount, cause: { type: "status", status } });
    },
  },

  trigger: {
    ask(state, { fighter, status }) {
      if (termsOf(state).statuses[status].chance === null || slotOf(state).lostTo) return null;
      if (!bites(state, fighter, status)) return null;
      return askRoll(state, fighter, "trigger", { status, needs: triggersFrom(state, status) });
    },
    roll(work, { fighter, status }, die) {
      const from = triggersFrom(work, status);
      emit(work, { type: "trigger-rolled", fighter, status, die, from, triggered: die >= from });
      if (die >= from) updateSlot(work, { lostTo: status });
    },
  },

  "begin-recovery": {
    run(work, { fighter }) {
      const statuses = fighterAt(work, fighter).statuses.map(({ status }) => status);
      const blocked: Status[] = bites(work, fighter, "curse") ? statuses.filter((status) => status !== "curse") : [];
      if (blocked.length > 0) emit(work, { type: "recovery-blocked", fighter, statuses: blocked });
      const checked = statuses.filter((status) => !blocked.includes(status));
      schedule(work, ...checked.map((status): Task => ({ type: "recovery", fighter, status })));
    },
  },

  recovery: {
    ask(state, { fighter, status }) {
      const affliction = afflictionOf(state, fighter, status);
      if (!affliction || !isStanding(state, fighter)) return null;
      if (affliction.checks + 1 >= termsOf(state).numbers["recovery.checks"]) return null;
      return askCheck(state, fighter, "recovery", testOf(state, fighter, "resistance"), { status });
    },
    check(work, { fighter, status }, die) {
      const result = check(testOf(work, fighter, "resistance"), die);
      const affliction = afflictionOf(work, fighter, status);
      emit(work, { type: "recovery-checked", fighter, status, check: result });
      if (result.success) endStatus(work, fighter, status, "recovered");
      else if (affliction) setAffliction(work, fighter, { ...affliction, checks: affliction.checks + 1 });
    },
    run(work, { fighter, status }) {
      if (afflictionOf(work, fighter, status) && isStanding(work, fighter)) endStatus(work, fighter, status, "expired");
    },
  },
};
