import type { FighterId } from "../../../../rules/rule-set.ts";
import type { Cell } from "../board/cell.ts";
import type { EffectId } from "../board/field.ts";
import { isCharging } from "../legality/economy.ts";
import { check, type Test } from "../model/dice.ts";
import { maxHp, statOf, testAgainst, traitsOf } from "../model/fighter.ts";
import { lookupsOf } from "../model/lookups.ts";
import { fighterAt, isStanding, placeOf, slotOf } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";
import type { Task } from "../model/tasks.ts";
import { traitAmount } from "../sheet/traits.ts";
import { loseCharge, loseSealedCharge, restore } from "./conditions.ts";
import { endHolds } from "./holds.ts";
import { askCheck, emit, type Procedures, type Scratch, schedule, update, updateSlot } from "./scratch.ts";

/** The order of a slot's steps is written here, and nowhere else. */
export function beginSlot(scratch: Scratch, fighter: FighterId): void {
  scratch.slot = { fighter, sub: false, mains: 0, lostTo: null };
  emit(scratch, { type: "slot-began", fighter });
  endHolds(scratch, "expired", ({ kind, holder }) => kind === "block" && holder === fighter);
  scratch.covers = scratch.covers.filter(({ coverer }) => coverer !== fighter);
  const traits = traitsOf(scratch, fighter);
  restore(scratch, fighter, "hp", traitAmount(traits, "regeneration"), { type: "trait" });
  restore(scratch, fighter, "ap", traitAmount(traits, "recharge"), { type: "trait" });
  const { statuses } = fighterAt(scratch, fighter);
  schedule(
    scratch,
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
  const { numbers } = lookupsOf(state);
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
  const { field, effects } = lookupsOf(state);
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

export function closeSlot(scratch: Scratch): void {
  const { fighter, lostTo } = slotOf(scratch);
  const cause = isStanding(scratch, fighter) ? (lostTo ? "actions-lost" : "declared") : "fell";
  scratch.slot = null;
  emit(scratch, { type: "slot-ended", fighter, cause });
}

export const SLOT_STEPS: Procedures<"take-actions" | "exa" | "act" | "end-slot"> = {
  "take-actions": {
    run(scratch, { fighter }) {
      if (slotOf(scratch).lostTo) return;
      loseSealedCharge(scratch, fighter);
      updateSlot(scratch, { sub: true, mains: isCharging(scratch, fighter) ? 0 : 1 });
      schedule(scratch, { type: "exa", fighter, earlier: 0 }, { type: "act", fighter });
    },
  },

  exa: {
    ask(state, { fighter, earlier }) {
      if (!isStanding(state, fighter)) return null;
      return askCheck(state, fighter, "exa", exaTest(state, fighter, earlier), { moot: isCharging(state, fighter) });
    },
    check(scratch, { fighter, earlier }, die) {
      const result = check(exaTest(scratch, fighter, earlier), die);
      const mains = slotOf(scratch).mains + (result.success && !isCharging(scratch, fighter) ? 1 : 0);
      updateSlot(scratch, { mains });
      emit(scratch, { type: "exa-checked", fighter, check: result, mains });
      if (result.success) schedule(scratch, { type: "exa", fighter, earlier: earlier + 1 });
    },
  },

  act: {
    ask: (state, { fighter }) => (isStanding(state, fighter) ? { type: "decision", fighter, kind: "act" } : null),
  },

  "end-slot": {
    run(scratch, { fighter }) {
      if (!isCharging(scratch, fighter)) loseCharge(scratch, fighter, "unreleased");
      closeSlot(scratch);
      if (!isStanding(scratch, fighter)) return;
      const cell = placeOf(scratch, fighter);
      const hazards = slotEndDamage(scratch, fighter, cell).map(
        ({ effect, amount }): Task => ({ type: "damage", fighter, amount, cause: { type: "field", effect } }),
      );
      update(scratch, fighter, { slotsSubmerged: submergedAfter(scratch, fighter, cell) });
      schedule(scratch, ...hazards);
    },
  },
};
