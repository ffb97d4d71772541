import type { FighterId } from "../../../../rules/rule-set.ts";
import type { Cell } from "../board/cell.ts";
import { OBJECTIVE, type Unit } from "../model/commands.ts";
import { check } from "../model/dice.ts";
import type { Blow, DamageCause } from "../model/events.ts";
import { maxHp, suffers, testOf } from "../model/fighter.ts";
import { lookupsOf } from "../model/lookups.ts";
import { fighterAt, isStanding, placeOf } from "../model/roster.ts";
import type { Fighter, TacticsState } from "../model/state.ts";
import { endStatus } from "./conditions.ts";
import { endHolds, relocate } from "./holds.ts";
import { askCheck, emit, type Procedures, type Scratch, schedule, update } from "./scratch.ts";

/** Takes a fighter out of the match, with whatever depended on their standing. */
export function takeOut(scratch: Scratch, fighter: FighterId, out: NonNullable<Fighter["out"]>): void {
  update(scratch, fighter, { out, charge: null });
  endHolds(scratch, "fell", ({ holder, target }) => holder === fighter || target === fighter);
  scratch.covers = scratch.covers.filter(({ coverer, target }) => coverer !== fighter && target !== fighter);
}

export function fall(scratch: Scratch, fighter: FighterId, fatal = false): void {
  emit(scratch, { type: "fell", fighter, fatal });
  takeOut(scratch, fighter, "fallen");
}

/** The HP that damage takes, after 恍惚, 呪殺 and 固定ダメージ. */
export function hpLoss(
  state: TacticsState,
  unit: Unit,
  { damage, hex, fixed = 0 }: Pick<Blow, "damage" | "hex" | "fixed">,
): number {
  const enraptured = unit !== OBJECTIVE && suffers(state, unit, "rapture");
  return damage * (enraptured ? lookupsOf(state).numbers["rapture.damageTimes"] : 1) + hex + fixed;
}

/** All damage to a fighter lands here. `fatal` is 必殺. */
export function hurt(scratch: Scratch, fighter: FighterId, damage: number, cause: DamageCause, fatal = false): void {
  const rapture = damage > 0 && suffers(scratch, fighter, "rapture");
  const amount = hpLoss(scratch, fighter, cause.type === "attack" ? cause.blow : { damage, hex: 0 });
  const before = fighterAt(scratch, fighter).hp;
  const hp = Math.max(0, before - amount);
  update(scratch, fighter, { hp });
  emit(scratch, { type: "damaged", unit: fighter, cause, rapture, amount, before, hp });
  if (rapture) endStatus(scratch, fighter, "rapture", "spent");
  if (hp === 0 && fatal) fall(scratch, fighter, true);
  else schedule(scratch, { type: "exf", fighter }, { type: "after-damage", fighter, amount });
}

/** Moves a fighter against their will, which from the air to the ground may be a fall. */
export function displace(scratch: Scratch, fighter: FighterId, to: Cell): void {
  const landed = placeOf(scratch, fighter).altitude > 0 && to.altitude === 0;
  relocate(scratch, fighter, to);
  for (const { id, fallDamage } of landed ? lookupsOf(scratch).effects : []) {
    if (fallDamage)
      schedule(scratch, { type: "damage", fighter, amount: fallDamage, cause: { type: "field", effect: id } });
  }
}

export const DAMAGE_STEPS: Procedures<"damage" | "exf" | "after-damage"> = {
  damage: {
    run(scratch, { fighter, amount, cause }) {
      if (amount > 0 && isStanding(scratch, fighter)) hurt(scratch, fighter, amount, cause);
    },
  },

  exf: {
    ask(state, { fighter }) {
      if (fighterAt(state, fighter).hp > 0 || !isStanding(state, fighter)) return null;
      return askCheck(state, fighter, "exf", testOf(state, fighter, "exf"));
    },
    check(scratch, { fighter }, die) {
      const result = check(testOf(scratch, fighter, "exf"), die);
      const hp = result.success ? Math.min(lookupsOf(scratch).numbers["exf.hp"], maxHp(scratch, fighter)) : 0;
      update(scratch, fighter, { hp });
      emit(scratch, { type: "exf-checked", fighter, check: result, hp });
      if (!result.success) fall(scratch, fighter);
    },
  },

  "after-damage": {
    run(scratch, { fighter, amount }) {
      const from = placeOf(scratch, fighter);
      if (from.altitude <= 0 || !isStanding(scratch, fighter)) return;
      const effect = lookupsOf(scratch).effects.find((each) => each.knocksDown?.(amount, maxHp(scratch, fighter)));
      if (!effect) return;
      const to = { ...from, altitude: from.altitude - 1 };
      emit(scratch, { type: "dropped", fighter, effect: effect.id, from, to });
      displace(scratch, fighter, to);
    },
  },
};
