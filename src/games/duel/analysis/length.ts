import type { Budget } from "../../../analysis/bot.ts";
import { type LabReport, simulate } from "../../../analysis/lab.ts";
import { portion, type Work } from "../../../analysis/work.ts";
import type { RuleSet } from "../../../rules/rule-set.ts";
import type { Duel } from "../engine/game.ts";
import type { DuelSettings } from "../engine/settings.ts";
import { type Basis, basisOf } from "./basis.ts";
import { casualBot, perfectBot } from "./bots.ts";
import { solutionFor } from "./solver/solutions.ts";

// Small enough to follow a form as it is edited.
const QUICK = { seed: "length", matches: 2_000, totalTurns: 30_000 };

/** How long two casual players take. */
export const ordinaryLength = (duel: RuleSet<Duel>, settings: DuelSettings): Work<LabReport> =>
  simulate(duel, { ...QUICK, settings, bots: [casualBot] });

export interface BestPlayLength extends Basis {
  /** Null where best play is unknown, or does not end. */
  readonly report: LabReport | null;
}

/** How long two perfect players take. */
export function* bestPlayLength(duel: RuleSet<Duel>, settings: DuelSettings, budget?: Budget): Work<BestPlayLength> {
  const basis = basisOf(settings, yield* portion(solutionFor(settings, budget), 0, 0.5));
  if (basis.unsolved || basis.endless) return { ...basis, report: null };
  const report = yield* portion(simulate(duel, { ...QUICK, settings, bots: [perfectBot], budget }), 0.5, 1);
  return { ...basis, report };
}
