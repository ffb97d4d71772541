import type { FighterId } from "../../../../rules/rule-set.ts";

export interface TacticsOutcome {
  readonly winners: readonly FighterId[];
  readonly cause: "knockout" | "objective" | "turn-cap" | "concession" | "agreement";
}
