import type { Estimate } from "../../../analysis/statistics.ts";
import type { Work } from "../../../analysis/work.ts";
import type { Match } from "../../../match/match.ts";
import type { Language } from "../../../text/language.ts";
import { nameOf } from "../../../text/rule-text.ts";
import type { AnalyzeOptions, Printout } from "../../rule-terminal.ts";
import { analyzeDuel, type PositionAnalysis } from "../analysis/position.ts";
import { type DuelReview, reviewDuel } from "../analysis/review.ts";
import type { Duel } from "../engine/game.ts";
import { writeDuelAnalysis } from "../text/analysis/report.ts";
import { describeChoice } from "../text/analysis/swings.ts";

const intervalOf = ({ low, high }: Estimate) => [low, high];

function duelJson({ state }: Match<Duel>, analysis: PositionAnalysis, review: DuelReview | null, language: Language) {
  const byName = <Value>(values: readonly Value[]) =>
    Object.fromEntries(values.map((value, fighter) => [nameOf(state, fighter), value]));
  const { method, unsolved, endless, duels, scores, choices } = analysis;
  const simulated = method === "simulation";
  return {
    scores: byName(scores.map(({ value }) => value)),
    method,
    simulation: simulated ? { reason: unsolved?.code, duels, intervals: byName(scores.map(intervalOf)) } : null,
    endless,
    choices: choices.map(({ command, score }) => ({
      command,
      text: describeChoice(command, state, language),
      score: score.value,
      ...(simulated && { interval: intervalOf(score) }),
    })),
    review: review && {
      curve: review.curve.map(({ turn, score }) => ({
        turn,
        score: score.value,
        ...(simulated && { interval: intervalOf(score) }),
      })),
      swings: review.swings.map(({ index: _index, fighter, ...swing }) => ({
        ...swing,
        fighter: fighter === null ? null : nameOf(state, fighter),
      })),
      accounts: byName(review.accounts),
    },
  };
}

export function* analyze(match: Match<Duel>, options: AnalyzeOptions, language: Language): Work<Printout> {
  const analysis = yield* analyzeDuel(match.state, options.budget);
  const review = options.review || match.state.outcome ? yield* reviewDuel(match, options.budget) : null;
  return {
    text: writeDuelAnalysis(match, analysis, review, language),
    json: duelJson(match, analysis, review, language),
  };
}
