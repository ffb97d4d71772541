import type { FighterId } from "../../../rules/rule-set.ts";
import type { DuelCommand } from "../engine/commands.ts";
import type { Ability } from "../engine/roll.ts";
import { type DuelState, healsLeft } from "../engine/state.ts";
import { type ChoiceOdds, choiceOdds, runningHp } from "./odds.ts";
import type { PositionAnalysis } from "./position.ts";
import { TIE } from "./solver/scores.ts";

/** The plainest fact that speaks for a choice. The choice itself comes from the expected scores. */
export type Reason = Readonly<
  | { type: "even" | "last-stand" | "offsets" | "restores" | "overflows" | "saves-heal" | "presses" }
  | { type: "knockout" | "double-knockout" | "stands"; chance: number }
  | { type: "style"; ability: Ability }
>;

export interface Advice {
  readonly command: DuelCommand;
  readonly reason: Reason;
}

/** Choices within this much expected score of each other are as good as equal. */
const SLIGHT = 0.005;
/** Below this, a knockout is too long a shot to give as the reason. */
const LIKELY_ENOUGH = 0.2;

function reasonToHeal({ meanHealing, standing }: Extract<ChoiceOdds, { type: "heal" }>, falling: boolean): Reason {
  if (falling && standing > 0) return { type: "stands", chance: standing };
  return { type: meanHealing > 0 ? "restores" : "offsets" };
}

function reasonFor(state: DuelState, fighter: FighterId, command: DuelCommand): Reason {
  const odds = choiceOdds(state, fighter, command);
  const falling = runningHp(state, fighter) <= 0;
  if (odds.type === "heal") return reasonToHeal(odds, falling);
  if (odds.knockout >= LIKELY_ENOUGH) return { type: falling ? "double-knockout" : "knockout", chance: odds.knockout };
  if (falling) return { type: "last-stand" };
  if (command.ability) return { type: "style", ability: command.ability };
  const heals = healsLeft(state, fighter);
  const heal = choiceOdds(state, fighter, { type: "heal" });
  if (heals > 0 && heal.type === "heal" && heal.meanHealing === 0) return { type: "overflows" };
  return { type: heals > 0 && heals < Infinity ? "saves-heal" : "presses" };
}

/** The best of the open choices, with a reason. Of equal ones it takes the earliest, as the bots do. */
export function adviseOn(state: DuelState, { chooser, choices }: PositionAnalysis): Advice | undefined {
  if (chooser === null || choices.length === 0) return undefined;
  const { command, score } = choices.reduce((best, next) => (next.score.value > best.score.value + TIE ? next : best));
  const even = choices.length > 1 && choices.every((other) => score.low - other.score.high < SLIGHT);
  const reason = reasonFor(state, chooser, command);
  // A heal at full HP looks like a mistake unless it is explained.
  return { command, reason: even && reason.type !== "offsets" ? { type: "even" } : reason };
}
