import type { Effect } from "./effect.ts";

const STEADY_UP_TO_PERCENT = 30;

export const downdraft: Effect = {
  knocksDown: (amount, maxHp) => amount * 100 > maxHp * STEADY_UP_TO_PERCENT,
  fallDamage: 100,
};
