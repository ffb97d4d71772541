import type { DuelSettings } from "../../duel/settings.ts";
import { chanceThat, greatestDamage, outcomesOf } from "./outcomes.ts";

/** Whether a fighter who heals every turn can never fall, because the least healing covers the greatest damage. */
export function healingOutlastsAll(settings: DuelSettings): boolean {
  if (settings.turnCap !== null || settings.healLimit !== null) return false;
  const outcomes = outcomesOf(settings);
  return chanceThat(outcomes.heal, (amount) => amount < greatestDamage(outcomes)) === 0;
}
