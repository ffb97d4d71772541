import type { FighterId } from "../../../../rules/rule-set.ts";
import type { Stat } from "../sheet/stats.ts";
import type { Immunity, Status } from "../sheet/statuses.ts";
import { hasTrait, type Trait } from "../sheet/traits.ts";
import { baseStat } from "./base-stat.ts";
import { boonsOf, hasPower, passiveBoons } from "./boons.ts";
import type { Luck, Test } from "./dice.ts";
import { lookupsOf, statusRule } from "./lookups.ts";
import { fighterAt, kitOf } from "./roster.ts";
import type { Affliction, TacticsState } from "./state.ts";
import { type Change, changed, type Value } from "./value.ts";

const LOWER_LIMITS: Partial<Record<Stat, number>> = { hp: 1, ap: 0, mobility: 0 };

/** The traits in force: the sheet's that work on this field, and those of buffs. */
export function traitsOf(state: TacticsState, fighter: FighterId): readonly Trait[] {
  let { traits } = kitOf(state, fighter);
  for (const { traits: granted } of boonsOf(state, fighter)) if (granted.length > 0) traits = traits.concat(granted);
  return traits;
}

export function isImmune(state: TacticsState, fighter: FighterId, status: Status): boolean {
  const traits = traitsOf(state, fighter);
  const has = (id: Immunity) =>
    id === "bleed-immunity" || id === "choke-immunity" ? hasPower(state, fighter, id) : hasTrait(traits, id);
  return hasTrait(traits, "status-immunity") || statusRule(state, status).immunities.some(has);
}

/** The statuses that no immunity keeps from having their effect. */
export function activeStatuses(state: TacticsState, fighter: FighterId): readonly Affliction[] {
  const { statuses } = fighterAt(state, fighter);
  return statuses.length === 0 ? statuses : statuses.filter(({ status }) => !isImmune(state, fighter, status));
}

export const suffers = (state: TacticsState, fighter: FighterId, status: Status): boolean =>
  activeStatuses(state, fighter).some((affliction) => affliction.status === status);

/** A stat as it stands, with what changed it. For HP and AP it is the maximum. `extra` holds for one roll only. */
export function statOf(state: TacticsState, fighter: FighterId, stat: Stat, extra: readonly Change[] = []): Value {
  const lookups = lookupsOf(state);
  const { cell, stances } = fighterAt(state, fighter);
  const statuses = activeStatuses(state, fighter);
  let value = baseStat(state, fighter, stat);
  for (const { source, modifiers } of passiveBoons(state, fighter)) {
    value = changed(value, { type: "passive", fighter, source }, modifiers[stat]);
  }
  for (const stance of stances) value = changed(value, { type: "stance", stance }, lookups.stances[stance][stat]);
  for (const { status } of statuses) {
    value = changed(value, { type: "status", status }, statusRule(state, status).modifiers[stat]);
  }
  if (cell && cell.altitude > 0) value = changed(value, { type: "airborne" }, lookups.airborne[stat]);
  for (const { cause, amount } of extra) value = changed(value, cause, amount);

  // What halves or multiplies comes after everything that adds.
  for (const effect of lookups.effects) {
    const amount = effect.statChange?.(stat, value.total, { cell, traits: traitsOf(state, fighter) });
    value = changed(value, { type: "field", effect: effect.id }, amount);
  }
  for (const { status } of stat === "fumble" ? statuses : []) {
    value = changed(value, { type: "status", status }, value.total * (statusRule(state, status).fumbleTimes - 1));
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
