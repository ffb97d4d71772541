import type { DuelSettings } from "../engine/settings.ts";
import { type Endless, endlessness } from "./endless.ts";
import type { Solved, Unsolved } from "./solver/solve.ts";

/** What a figure rests on. */
export interface Basis {
  readonly method: "exact" | "simulation";
  /** Why it is a simulation. */
  readonly unsolved: Unsolved | null;
  readonly endless: Endless | null;
}

export function basisOf(settings: DuelSettings, solved: Solved): Basis {
  if (!solved.ok) {
    return { method: "simulation", unsolved: solved.refusal, endless: endlessness(settings, solved.refusal.code) };
  }
  const endless = endlessness(settings, solved.value.stalemate ? "stalemate" : "solved");
  return { method: "exact", unsolved: null, endless };
}
