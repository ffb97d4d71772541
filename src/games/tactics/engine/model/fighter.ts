import { itemAt } from "../../../../rules/result.ts";
import type { FighterId } from "../../../../rules/rule-set.ts";
import type { Stat } from "../sheet/stats.ts";
import { isImmune, type Status } from "../sheet/statuses.ts";
import type { Trait } from "../sheet/traits.ts";
import type { Luck, Test } from "./dice.ts";
import { lookupsOf } from "./lookups.ts";
import { fighterAt, sheetOf, skillOf } from "./roster.ts";
import type { Affliction, TacticsState } from "./state.ts";
import { type Change, changed, plain, type Value } from "./value.ts";

const LOWER_LIMITS: Partial<Record<Stat, number>> = { hp: 1, ap: 0, mobility: 0 };

/** The traits in force: the sheet's that work on this field, and those of buffs. */
export function traitsOf(state: TacticsState, fighter: FighterId): readonly Trait[] {
  let { traits } = itemAt(lookupsOf(state).kits, fighter);
  for (const { caster, skill } of fighterAt(state, fighter).buffs) {
    const granted = skillOf(state, caster, skill).traits;
    if (granted.length > 0) traits = traits.concat(granted);
  }
  return traits;
}

/** The statuses that no immunity keeps from having their effect. */
export function activeStatuses(state: TacticsState, fighter: FighterId): readonly Affliction[] {
  const { statuses } = fighterAt(state, fighter);
  if (statuses.length === 0) return statuses;
  const traits = traitsOf(state, fighter);
  return statuses.filter(({ status }) => !isImmune(traits, status));
}

export const suffers = (state: TacticsState, fighter: FighterId, status: Status): boolean =>
  activeStatuses(state, fighter).some((affliction) => affliction.status === status);

/** The best plus of one's own buffs, the best plus of others' buffs, and every minus. */
function withBuffs(state: TacticsState, fighter: FighterId, stat: Stat, unbuffed: Value): Value {
  let value = unbuffed;
  const best: Partial<Record<"own" | "others", Change>> = {};
  for (const { caster, skill } of fighterAt(state, fighter).buffs) {
    const amount = skillOf(state, caster, skill).modifiers[stat] ?? 0;
    const whose = caster === fighter ? "own" : "others";
    if (amount < 0) value = changed(value, { type: "buff", caster, skill }, amount);
    else if (amount > (best[whose]?.amount ?? 0)) best[whose] = { cause: { type: "buff", caster, skill }, amount };
  }
  for (const plus of [best.own, best.others]) if (plus) value = changed(value, plus.cause, plus.amount);
  return value;
}

/** A stat as it stands, with what changed it. For HP and AP it is the maximum. `extra` holds for one roll only. */
export function statOf(state: TacticsState, fighter: FighterId, stat: Stat, extra: readonly Change[] = []): Value {
  const lookups = lookupsOf(state);
  const { cell, buffs, modifiers, stances } = fighterAt(state, fighter);
  const statuses = activeStatuses(state, fighter);
  let value = plain(sheetOf(state, fighter).stats[stat]);
  const removed = itemAt(lookups.kits, fighter).removed.reduce((sum, item) => sum + (item[stat] ?? 0), 0);
  for (const { id, bans } of lookups.effects) {
    if (bans === "equipment") value = changed(value, { type: "field", effect: id }, -removed);
  }
  if (buffs.length > 0) value = withBuffs(state, fighter, stat, value);
  for (const agreed of modifiers)
    if (agreed.stat === stat) value = changed(value, { type: "adjustment" }, agreed.amount);
  for (const stance of stances) value = changed(value, { type: "stance", stance }, lookups.stances[stance][stat]);
  for (const { status } of statuses) {
    value = changed(value, { type: "status", status }, lookups.statuses[status].modifiers[stat]);
  }
  if (cell && cell.altitude > 0) value = changed(value, { type: "airborne" }, lookups.airborne[stat]);
  for (const { cause, amount } of extra) value = changed(value, cause, amount);

  // What halves or multiplies comes after everything that adds.
  for (const effect of lookups.effects) {
    const amount = effect.statChange?.(stat, value.total, { cell, traits: traitsOf(state, fighter) });
    value = changed(value, { type: "field", effect: effect.id }, amount);
  }
  for (const { status } of stat === "fumble" ? statuses : []) {
    value = changed(value, { type: "status", status }, value.total * (lookups.statuses[status].fumbleTimes - 1));
  }
  const limit = LOWER_LIMITS[stat];
  return limit !== undefined && value.total < limit ? { ...value, total: limit } : value;
}

export const maxHp = (state: TacticsState, fighter: FighterId): number => statOf(state, fighter, "hp").total;
export const maxAp = (state: TacticsState, fighter: FighterId): number => statOf(state, fighter, "ap").total;

export const luckFrom = (state: TacticsState, critical: number, fumble: number): Luck => ({
  criticalFrom: lookupsOf(state).numbers["critical.from"] - critical,
  fumbleUpTo: fumble,
});

export function luckOf(state: TacticsState, fighter: FighterId, extra?: (stat: Stat) => readonly Change[]): Luck {
  const total = (stat: Stat) => statOf(state, fighter, stat, extra?.(stat)).total;
  return luckFrom(state, total("critical"), total("fumble"));
}

export const testAgainst = (state: TacticsState, stat: Value, luck: Luck | null): Test => ({
  stat,
  from: lookupsOf(state).numbers["check.from"] - stat.total,
  luck,
});

/** A check against one of the fighter's own stats. */
export const testOf = (state: TacticsState, fighter: FighterId, stat: Stat, extra?: readonly Change[]): Test =>
  testAgainst(state, statOf(state, fighter, stat, extra), luckOf(state, fighter));
