import type { Stat } from "../sheet/stats.ts";
import { canFly, hasTrait } from "../sheet/traits.ts";
import type { Bearer, Effect } from "./effect.ts";

const DRAG: Partial<Record<Stat, number>> = { accuracy: -10, evasion: -10, defense: -10 };
const SLOTS_OF_BREATH = 2;
const DROWNING_STEP = 100;

function wades({ cell, traits }: Bearer): boolean {
  if (!cell || cell.altitude > 0 || hasTrait(traits, "aquatic")) return false;
  return cell.altitude < 0 || !canFly(traits);
}

export const waterDrag: Effect = {
  statChange(stat, total, bearer) {
    const change = stat === "mobility" ? Math.floor(total / 2) - total : DRAG[stat];
    return change && wades(bearer) ? change : 0;
  },
};

export const drowning: Effect = {
  slotEndDamage({ traits, slotsSubmerged }) {
    if (hasTrait(traits, "aquatic") || hasTrait(traits, "breathless")) return 0;
    return Math.max(0, slotsSubmerged - SLOTS_OF_BREATH) * DROWNING_STEP;
  },
};
