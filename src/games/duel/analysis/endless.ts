import { ABILITIES } from "../engine/roll.ts";
import type { DuelSettings } from "../engine/settings.ts";
import { chanceThat, expected, greatestDamage, type Outcome, outcomesOf } from "./outcomes.ts";

/** Why a duel may never end. */
export type Endless =
  /** The least healing covers the greatest damage, so a fighter who heals every turn cannot fall. */
  | "unbeatable-healing"
  /** The solver found that best play all but never ends. */
  | "stalemate"
  /** The game is too large to solve, and healing beats every attack on average. */
  | "healing-outpaces";

const healsForEver = ({ turnCap, healLimit }: DuelSettings) => turnCap === null && healLimit === null;

export function healingOutlastsAll(settings: DuelSettings): boolean {
  const outcomes = outcomesOf(settings);
  return healsForEver(settings) && chanceThat(outcomes.heal, (amount) => amount < greatestDamage(outcomes)) === 0;
}

function healingOutpaces(settings: DuelSettings): boolean {
  const { attack, heal } = outcomesOf(settings);
  const mean = (outcomes: readonly Outcome[]) => expected(outcomes, (amount) => amount);
  return healsForEver(settings) && ABILITIES.every((ability) => mean(heal) > mean(attack[ability]));
}

/** Null where best play is sure to end. `found` is what came of solving. */
export function endlessness(settings: DuelSettings, found: "solved" | "stalemate" | "too-large"): Endless | null {
  if (healingOutlastsAll(settings)) return "unbeatable-healing";
  if (found === "too-large") return healingOutpaces(settings) ? "healing-outpaces" : null;
  return found === "stalemate" ? found : null;
}
