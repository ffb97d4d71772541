import type { Budget } from "../../../analysis/bot.ts";
import { complement, type Estimate, exactly } from "../../../analysis/statistics.ts";
import type { Work } from "../../../analysis/work.ts";
import { itemAt, unwrap } from "../../../rules/result.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import type { DuelCommand } from "../engine/commands.ts";
import { duelRules } from "../engine/rules.ts";
import type { DuelState } from "../engine/state.ts";
import { type Basis, basisOf } from "./basis.ts";
import { sampleScores } from "./sample.ts";
import { legalCommands, scoreChoices, scoreState } from "./solver/scores.ts";
import { solutionFor } from "./solver/solutions.ts";

export interface PositionAnalysis extends Basis {
  /** Each fighter's expected score, a win being 1 and a draw a half. */
  readonly scores: readonly [Estimate, Estimate];
  /** How many duels were played for a simulated score. */
  readonly duels: number | null;
  /** Who is to choose, if anyone is. */
  readonly chooser: FighterId | null;
  /** With the chooser's expected score after each, in the referee's order. */
  readonly choices: readonly { readonly command: DuelCommand; readonly score: Estimate }[];
}

/** The chances from here under best play, or from a simulation where that can't be found within the budget. */
export function* analyzeDuel(state: DuelState, budget?: Budget): Work<PositionAnalysis> {
  const solved = yield* solutionFor(state.settings, budget);
  const basis = basisOf(state.settings, solved);
  const chooser = duelRules.requests(state).find(({ type }) => type === "decision")?.fighter ?? null;
  if (solved.ok) {
    const score = exactly(scoreState(solved.value, state));
    const scored = chooser === null ? [] : scoreChoices(solved.value, state);
    const choices = scored.map(({ command, score }) => ({ command, score: exactly(score) }));
    return { ...basis, scores: [score, complement(score)], duels: null, chooser, choices };
  }

  const commands = legalCommands(state);
  const chosen = commands.map((command) => unwrap(duelRules.command(state, chooser ?? 0, command)).state);
  const samples = yield* sampleScores([state, ...chosen]);
  const { score, duels } = itemAt(samples, 0);
  const choices = commands.map((command, index) => {
    const after = itemAt(samples, index + 1).score;
    return { command, score: chooser === 0 ? after : complement(after) };
  });
  return { ...basis, scores: [score, complement(score)], duels, chooser, choices };
}
