import type { FighterId } from "../../../../rules/rule-set.ts";
import type { Cell } from "../board/cell.ts";
import { check } from "../model/dice.ts";
import type { DamageCause } from "../model/events.ts";
import { maxHp, suffers, testOf } from "../model/fighter.ts";
import { fighterAt, isStanding, placeOf } from "../model/roster.ts";
import type { Fighter } from "../model/state.ts";
import { termsOf } from "../model/terms.ts";
import { endStatus } from "./conditions.ts";
import { endHolds, relocate } from "./holds.ts";
import { askCheck, emit, type Procedures, schedule, update, type Work } from "./work.ts";

/** Takes a fighter out of the match, with whatever depended on their standing. */
export function takeOut(work: Work, fighter: FighterId, out: NonNullable<Fighter["out"]>): void {
  update(work, fighter, { out, charge: null });
  endHolds(work, "fell", ({ holder, target }) => holder === fighter || target === fighter);
  work.covers = work.covers.filter(({ coverer, target }) => coverer !== fighter && target !== fighter);
}

export function fall(work: Work, fighter: FighterId, fatal = false): void {
  emit(work, { type: "fell", fighter, fatal });
  takeOut(work, fighter, "fallen");
}

/** All damage to a fighter lands here. `fatal` is 必殺. */
export function hurt(work: Work, fighter: FighterId, damage: number, cause: DamageCause, fatal = false): void {
  const rapture = damage > 0 && suffers(work, fighter, "rapture");
  const hex = cause.type === "attack" ? cause.blow.hex : 0;
  const amount = damage * (rapture ? termsOf(work).numbers["rapture.damageTimes"] : 1) + hex;
  const before = fighterAt(work, fighter).hp;
  const hp = Math.max(0, before - amount);
  update(work, fighter, { hp });
  emit(work, { type: "damaged", unit: fighter, cause, rapture, amount, before, hp });
  if (rapture) endStatus(work, fighter, "rapture", "spent");
  if (hp === 0 && fatal) fall(work, fighter, true);
  else schedule(work, { type: "exf", fighter }, { type: "after-damage", fighter, amount });
}

/** Moves a fighter against their will, which from the air to the ground may be a fall. */
export function displace(work: Work, fighter: FighterId, to: Cell): void {
  const landed = placeOf(work, fighter).altitude > 0 && to.altitude === 0;
  relocate(work, fighter, to);
  for (const { id, fallDamage } of landed ? termsOf(work).effects : []) {
    if (fallDamage)
      schedule(work, { type: "damage", fighter, amount: fallDamage, cause: { type: "field", effect: id } });
  }
}

export const DAMAGE_STEPS: Procedures<"damage" | "exf" | "after-damage"> = {
  damage: {
    run(work, { fighter, amount, cause }) {
      if (amount > 0 && isStanding(work, fighter)) hurt(work, fighter, amount, cause);
    },
  },

  exf: {
    ask(state, { fighter }) {
      if (fighterAt(state, fighter).hp > 0 || !isStanding(state, fighter)) return null;
      return askCheck(state, fighter, "exf", testOf(state, fighter, "exf"));
    },
    check(work, { fighter }, die) {
      const result = check(testOf(work, fighter, "exf"), die);
      const hp = result.success ? Math.min(termsOf(work).numbers["exf.hp"], maxHp(work, fighter)) : 0;
      update(work, fighter, { hp });
      emit(work, { type: "exf-checked", fighter, check: result, hp });
      if (!result.success) fall(work, fighter);
    },
  },

  "after-damage": {
    run(work, { fighter, amount }) {
      const from = placeOf(work, fighter);
      if (from.altitude <= 0 || !isStanding(work, fighter)) return;
      const effect = termsOf(work).effects.find((each) => each.knocksDown?.(amount, maxHp(work, fighter)));
      if (!effect) return;
      const to = { ...from, altitude: from.altitude - 1 };
      emit(work, { type: "dropped", fighter, effect: effect.id, from, to });
      displace(work, fighter, to);
    },
  },
};
