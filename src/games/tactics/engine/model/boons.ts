import type { FighterId } from "../../../../rules/rule-set.ts";
import { type Boon, boonWith, type Condition, NO_BOON, type Power } from "../sheet/blocks.ts";
import { baseStat } from "./base-stat.ts";
import { fighterAt, grantOf, kitOf } from "./roster.ts";
import type { TacticsState } from "./state.ts";

// What a fighter has for now: by a condition that holds, or by a buff.

function holds(state: TacticsState, fighter: FighterId, { pool, relation, percent }: Condition): boolean {
  const gap = fighterAt(state, fighter)[pool] * 100 - Math.max(0, baseStat(state, fighter, pool).total) * percent;
  return relation === "below" ? gap < 0 : relation === "at-most" ? gap <= 0 : gap >= 0;
}

/** The places of the skill's conditional clauses that hold now. Undefined if none does. */
export function metBy(state: TacticsState, fighter: FighterId, skill: number | null | undefined): number[] | undefined {
  const clauses = kitOf(state, fighter).skills[skill ?? -1]?.conditional;
  if (!clauses?.length) return undefined;
  const met = clauses.flatMap(({ when }, place) => (when.every((each) => holds(state, fighter, each)) ? place : []));
  return met.length > 0 ? met : undefined;
}

/** What each passive gives now, beyond what the sheet's totals and traits say. */
export const passiveBoons = (state: TacticsState, fighter: FighterId): (Boon & { source: number })[] =>
  kitOf(state, fighter).passives.map(({ source, clauses }) =>
    clauses
      .filter(({ when }) => when.every((each) => holds(state, fighter, each)))
      .reduce((boon, { block }) => boonWith(boon, block), { ...NO_BOON, source }),
  );

export function boonsOf(state: TacticsState, fighter: FighterId): readonly Boon[] {
  const buffs = fighterAt(state, fighter).buffs.map((buff) => grantOf(state, buff));
  return kitOf(state, fighter).passives.length > 0 ? [...passiveBoons(state, fighter), ...buffs] : buffs;
}

export const hasPower = (state: TacticsState, fighter: FighterId, power: Power): boolean =>
  boonsOf(state, fighter).some(({ powers }) => powers[power] !== undefined);
