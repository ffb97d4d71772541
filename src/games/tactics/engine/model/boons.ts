import type { FighterId } from "../../../../rules/rule-set.ts";
import { memo } from "../memo.ts";
import { type Boon, boonWith, type Condition, NO_BOON, type Power } from "../sheet/blocks.ts";
import { baseStat } from "./base-stat.ts";
import type { Kit } from "./kit.ts";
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

type PassiveBoon = Boon & { readonly source: number };

/** A kit's distinct conditions, and its passives' boons for each set of them that has held. */
const boonTableOf = memo(({ passives }: Kit) => {
  const all = passives.flatMap(({ clauses }) => clauses.flatMap(({ when }) => when));
  const conditions = [...new Map(all.map((condition) => [JSON.stringify(condition), condition])).values()];
  return { conditions, known: new Map<string, readonly PassiveBoon[]>() };
});

const NONE: readonly PassiveBoon[] = [];

/** What each passive gives now, beyond what the sheet's totals and traits say. Every use of a stat asks. */
export function passiveBoons(state: TacticsState, fighter: FighterId): readonly PassiveBoon[] {
  const kit = kitOf(state, fighter);
  if (kit.passives.length === 0) return NONE;
  const { conditions, known } = boonTableOf(kit);
  let key = "";
  for (const condition of conditions) key += holds(state, fighter, condition) ? "1" : "0";
  let boons = known.get(key);
  if (!boons) {
    boons = kit.passives.map(({ source, clauses }) =>
      clauses
        .filter(({ when }) => when.every((each) => holds(state, fighter, each)))
        .reduce((boon, { block }) => boonWith(boon, block), { ...NO_BOON, source }),
    );
    known.set(key, boons);
  }
  return boons;
}

export function boonsOf(state: TacticsState, fighter: FighterId): readonly Boon[] {
  const { buffs } = fighterAt(state, fighter);
  const passives = passiveBoons(state, fighter);
  return buffs.length > 0 ? [...passives, ...buffs.map((buff) => grantOf(state, buff))] : passives;
}

export const hasPower = (state: TacticsState, fighter: FighterId, power: Power): boolean =>
  boonsOf(state, fighter).some(({ powers }) => powers[power] !== undefined);
