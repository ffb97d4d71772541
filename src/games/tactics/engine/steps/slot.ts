import type { FighterId } from "../../../../rules/rule-set.ts";
import type { Cell } from "../board/cell.ts";
import type { EffectId } from "../board/field.ts";
import { isCharging } from "../legality/economy.ts";
import { check, type Test } from "../model/dice.ts";
import { maxHp, statOf, testAgainst, traitsOf } from "../model/fighter.ts";
import { fighterAt, isStanding, placeOf, slotOf } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";
import type { Task } from "../model/tasks.ts";
import { termsOf } from "../model/terms.ts";
import { traitAmount } from "../sheet/traits.ts";
import { loseCharge, loseSealedCharge, restore } from "./conditions.ts";
import { endHolds } from "./holds.ts";
import { askCheck, emit, type Procedures, schedule, update, updateSlot, type Work } from "./work.ts";

/** The order of a slot's steps is written here, and nowhere else. */
export function beginSlot(work: Work, fighter: FighterId): void {
  work.slot = { fighter, sub: false, mains: 0, lostTo: null };
  emit(work, { type: "slot-began", fighter });
  endHolds(work, "expired", ({ kind, holder }) => kind === "block" && holder === fighter);
  work.covers = work.covers.filter(({ coverer }) => coverer !== fighter);
  const traits = traitsOf(work, fighter);
  restore(work, fighter, "hp", traitAmount(traits, "regeneration"), { type: "trait" });
  restore(work, fighter, "ap", traitAmount(traits, "recharge"), { type: "trait" });
  const { statuses } = fighterAt(work, fighter);
  schedule(
    work,
    ...statuses.map(({ status }): Task => ({ type: "status-loss", fighter, status })),
    ...statuses.map(({ status }): Task => ({ type: "trigger", fighter, status })),
    { type: "begin-recovery", fighter },
    { type: "victim", fighter },
    { type: "take-actions", fighter },
    { type: "end-slot", fighter },
    { type: "judge" },
    { type: "next-slot" },
  );
}

function exaTest(state: TacticsState, fighter: FighterId, earlier: number): Test {
  const { numbers } = termsOf(state);
  const firstThree = [0, numbers["exa.second"], numbers["exa.third"]];
  const less = firstThree[earlier] ?? numbers["exa.fourth"] + (earlier - firstThree.length) * numbers["exa.step"];
  return testAgainst(state, statOf(state, fighter, "exa", [{ cause: { type: "repetition" }, amount: -less }]), null);
}

const submergedAfter = (state: TacticsState, fighter: FighterId, cell: Cell): number =>
  cell.altitude < 0 ? fighterAt(state, fighter).slotsSubmerged + 1 : 0;

/** The damage that the field deals to this fighter for ending a slot in this cell. */
export function slotEndDamage(
  state: TacticsState,
  fighter: FighterId,
  cell: Cell,
): { effect: EffectId; amount: number }[] {
  const { field, effects } = termsOf(state);
  return effects.flatMap((effect) => {
    const amount = effect.slotEndDamage?.({
      field,
      turn: state.turn,
      cell,
      traits: traitsOf(state, fighter),
      maxHp: maxHp(state, fighter),
      slotsSubmerged: submergedAfter(state, fighter, cell),
    });
    return amount ? [{ effect: effect.id, amount }] : [];
  });
}

export function closeSlot(work: Work): void {
  const { fighter, lostTo } = slotOf(work);
  const cause = isStanding(work, fighter) ? (lostTo ? "actions-lost" : "declared") : "fell";
  work.slot = null;
  emit(work, { type: "slot-ended", fighter, cause });
}

export const SLOT_STEPS: Procedures<"take-actions" | "exa" | "act" | "end-slot"> = {
  "take-actions": {
    run(work, { fighter }) {
      if (slotOf(work).lostTo) return;
      loseSealedCharge(work, fighter);
      updateSlot(work, { sub: true, mains: isCharging(work, fighter) ? 0 : 1 });
      schedule(work, { type: "exa", fighter, earlier: 0 }, { type: "act", fighter });
    },
  },

  exa: {
    ask(state, { fighter, earlier }) {
      if (!isStanding(state, fighter)) return null;
      return askCheck(state, fighter, "exa", exaTest(state, fighter, earlier), { moot: isCharging(state, fighter) });
    },
    check(work, { fighter, earlier }, die) {
      const result = check(exaTest(work, fighter, earlier), die);
      const mains = slotOf(work).mains + (result.success && !isCharging(work, fighter) ? 1 : 0);
      updateSlot(work, { mains });
      emit(work, { type: "exa-checked", fighter, check: result, mains });
      if (result.success) schedule(work, { type: "exa", fighter, earlier: earlier + 1 });
    },
  },

  act: {
    ask: (state, { fighter }) => (isStanding(state, fighter) ? { type: "decision", fighter, kind: "act" } : null),
  },

  "end-slot": {
    run(work, { fighter }) {
      if (!isCharging(work, fighter)) loseCharge(work, fighter, "unreleased");
      closeSlot(work);
      if (!isStanding(work, fighter)) return;
      const cell = placeOf(work, fighter);
      const hazards = slotEndDamage(work, fighter, cell).map(
        ({ effect, amount }): Task => ({ type: "damage", fighter, amount, cause: { type: "field", effect } }),
      );
      update(work, fighter, { slotsSubmerged: submergedAfter(work, fighter, cell) });
      schedule(work, ...hazards);
    },
  },
};
