import type { FighterId } from "../../../../rules/rule-set.ts";
import { check } from "../model/dice.ts";
import { maxAp, maxHp, suffers, testOf } from "../model/fighter.ts";
import { lookupsOf, statusRule } from "../model/lookups.ts";
import { fighterAt, isStanding, slotOf } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";
import type { Task } from "../model/tasks.ts";
import type { Status } from "../sheet/statuses.ts";
import { afflictionOf, endStatus, setAffliction } from "./conditions.ts";
import { askCheck, askRoll, emit, type Procedures, schedule, update, updateSlot } from "./scratch.ts";
import { percentOf } from "./strike.ts";

// What statuses do as a slot begins, and how they end.

const bites = (state: TacticsState, fighter: FighterId, status: Status): boolean =>
  isStanding(state, fighter) && suffers(state, fighter, status);

const triggersFrom = (state: TacticsState, status: Status): number => 100 - (statusRule(state, status).chance ?? 0) + 1;

/** The HP that a status takes from this fighter in each slot. */
export function hpLossFrom(state: TacticsState, fighter: FighterId, status: Status): number {
  const { hp, hpPercent } = statusRule(state, status);
  return hp + (hpPercent && percentOf(maxHp(state, fighter), hpPercent));
}

export function apLossFrom(state: TacticsState, fighter: FighterId, status: Status): number {
  const { ap, apPercent } = statusRule(state, status);
  return ap + (apPercent && percentOf(maxAp(state, fighter), apPercent));
}

export const UPKEEP_STEPS: Procedures<"status-loss" | "trigger" | "begin-recovery" | "recovery"> = {
  "status-loss": {
    run(scratch, { fighter, status }) {
      if (!bites(scratch, fighter, status)) return;
      const before = fighterAt(scratch, fighter).ap;
      const drain = apLossFrom(scratch, fighter, status);
      if (drain > 0) {
        const ap = Math.max(0, before - drain);
        update(scratch, fighter, { ap });
        emit(scratch, { type: "ap-lost", fighter, status, amount: before - ap, ap });
      }
      const amount = hpLossFrom(scratch, fighter, status);
      schedule(scratch, { type: "damage", fighter, amount, cause: { type: "status", status } });
    },
  },

  trigger: {
    ask(state, { fighter, status }) {
      if (statusRule(state, status).chance === null || slotOf(state).lostTo) return null;
      if (!bites(state, fighter, status)) return null;
      return askRoll(state, fighter, "trigger", { status, needs: triggersFrom(state, status) });
    },
    roll(scratch, { fighter, status }, die) {
      const from = triggersFrom(scratch, status);
      emit(scratch, { type: "trigger-rolled", fighter, status, die, from, triggered: die >= from });
      if (die >= from) updateSlot(scratch, { lostTo: status });
    },
  },

  "begin-recovery": {
    run(scratch, { fighter }) {
      const statuses = fighterAt(scratch, fighter).statuses.map(({ status }) => status);
      const blocked: Status[] = bites(scratch, fighter, "curse") ? statuses.filter((status) => status !== "curse") : [];
      if (blocked.length > 0) emit(scratch, { type: "recovery-blocked", fighter, statuses: blocked });
      const checked = statuses.filter((status) => !blocked.includes(status));
      schedule(scratch, ...checked.map((status): Task => ({ type: "recovery", fighter, status })));
    },
  },

  recovery: {
    ask(state, { fighter, status }) {
      const affliction = afflictionOf(state, fighter, status);
      if (!affliction || !isStanding(state, fighter)) return null;
      if (affliction.checks + 1 >= lookupsOf(state).numbers["recovery.checks"]) return null;
      return askCheck(state, fighter, "recovery", testOf(state, fighter, "resistance"), { status });
    },
    check(scratch, { fighter, status }, die) {
      const result = check(testOf(scratch, fighter, "resistance"), die);
      const affliction = afflictionOf(scratch, fighter, status);
      emit(scratch, { type: "recovery-checked", fighter, status, check: result });
      if (result.success) endStatus(scratch, fighter, status, "recovered");
      else if (affliction) setAffliction(scratch, fighter, { ...affliction, checks: affliction.checks + 1 });
    },
    run(scratch, { fighter, status }) {
      if (afflictionOf(scratch, fighter, status) && isStanding(scratch, fighter))
        endStatus(scratch, fighter, status, "expired");
    },
  },
};
