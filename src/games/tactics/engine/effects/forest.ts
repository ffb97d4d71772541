import type { Stat } from "../sheet/stats.ts";
import { hasTrait } from "../sheet/traits.ts";
import type { Effect } from "./effect.ts";

const PER_RANGE: Partial<Record<Stat, number>> = { accuracy: -10, critical: 5 };
const AMBUSH_FACTOR = 3;
const WOODCRAFT_BONUS = 5;

export const undergrowth: Effect = { attackChange: (stat, range) => (PER_RANGE[stat] ?? 0) * range };

export const ambush: Effect = {
  stanceFactor: (stance) => (stance === "focus-attack" || stance === "full-attack" ? AMBUSH_FACTOR : 1),
};

export const woodcraft: Effect = {
  evasionCritical: ({ traits }) => (hasTrait(traits, "reflexes") ? WOODCRAFT_BONUS : 0),
  statChange: (stat, _total, { traits }) =>
    stat === "evasion" && (hasTrait(traits, "nature-speech") || hasTrait(traits, "plant-speech")) ? WOODCRAFT_BONUS : 0,
};
