import { ABILITIES } from "../engine/roll.ts";
import type { DuelSettings } from "../engine/settings.ts";
import { BOTH } from "../engine/state.ts";
import { chanceThat, expected, greatestDamage, type Outcome, outcomesOf } from "./outcomes.ts";

/** Why a duel may never end. */
export type Endless =
  /** ダメージ補正 leaves neither fighter any damage. */
  | "harmless"
  /** The least healing covers the greatest damage, so a fighter who heals every turn cannot fall. */
  | "unbeatable-healing"
  /** The solver found that best play all but never ends. */
  | "stalemate"
  /** The game is too large to solve, and healing beats every attack on average. */
  | "healing-outpaces";

const healsForEver = ({ turnCap, healLimit }: DuelSettings) => turnCap === null && healLimit === null;

const hardestBlow = (settings: DuelSettings) =>
  Math.max(...BOTH.map((fighter) => greatestDamage(outcomesOf(settings, fighter))));

/** Why both fighters can make sure of never falling, if they can. */
export function certainDraw(settings: DuelSettings): Endless | null {
  const blow = hardestBlow(settings);
  if (blow === 0 && settings.turnCap === null) return "harmless";
  const outlasts = chanceThat(outcomesOf(settings, 0).heal, (amount) => amount < blow) === 0;
  return healsForEver(settings) && outlasts ? "unbeatable-healing" : null;
}

function healingOutpaces(settings: DuelSettings): boolean {
  const mean = (outcomes: readonly Outcome[]) => expected(outcomes, (amount) => amount);
  const isOutpaced = (fighter: number) => {
    const { attack, heal } = outcomesOf(settings, fighter);
    return ABILITIES.every((ability) => mean(heal) > mean(attack[ability]));
  };
  return healsForEver(settings) && BOTH.every(isOutpaced);
}

/** Null where best play is sure to end. `found` is what came of solving. */
export function endlessness(settings: DuelSettings, found: "solved" | "stalemate" | "too-large"): Endless | null {
  const certain = certainDraw(settings);
  if (certain) return certain;
  if (found === "too-large") return healingOutpaces(settings) ? "healing-outpaces" : null;
  return found === "stalemate" ? found : null;
}
