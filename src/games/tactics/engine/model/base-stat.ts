import { itemAt } from "../../../../rules/result.ts";
import type { FighterId } from "../../../../rules/rule-set.ts";
import type { Stat } from "../sheet/stats.ts";
import { lookupsOf } from "./lookups.ts";
import { fighterAt, grantOf, sheetOf } from "./roster.ts";
import type { TacticsState } from "./state.ts";
import { type Change, changed, plain, type Value } from "./value.ts";

/** The best plus of one's own buffs, the best plus of others' buffs, and every minus. */
function withBuffs(state: TacticsState, fighter: FighterId, stat: Stat, unbuffed: Value): Value {
  let value = unbuffed;
  const best: Partial<Record<"own" | "others", Change>> = {};
  for (const buff of fighterAt(state, fighter).buffs) {
    const { caster, skill } = buff;
    const amount = grantOf(state, buff).modifiers[stat] ?? 0;
    const whose = caster === fighter ? "own" : "others";
    if (amount < 0) value = changed(value, { type: "buff", caster, skill }, amount);
    else if (amount > (best[whose]?.amount ?? 0)) best[whose] = { cause: { type: "buff", caster, skill }, amount };
  }
  for (const plus of [best.own, best.others]) if (plus) value = changed(value, plus.cause, plus.amount);
  return value;
}

/** The sheet's stat with equipment, buffs and agreed modifiers. Nothing else moves the maximum of HP or AP. */
export function baseStat(state: TacticsState, fighter: FighterId, stat: Stat): Value {
  const { kits, effects } = lookupsOf(state);
  const { buffs, modifiers } = fighterAt(state, fighter);
  let value = plain(sheetOf(state, fighter).stats[stat]);
  const removed = itemAt(kits, fighter).removed.reduce((sum, item) => sum + (item[stat] ?? 0), 0);
  for (const { id, bans } of effects) {
    if (bans === "equipment") value = changed(value, { type: "field", effect: id }, -removed);
  }
  if (buffs.length > 0) value = withBuffs(state, fighter, stat, value);
  for (const agreed of modifiers) {
    if (agreed.stat === stat) value = changed(value, { type: "adjustment" }, agreed.amount);
  }
  return value;
}
