import { Command } from "commander";
import { LOCAL_BUDGET } from "../../analysis/bot.ts";
import { analyzeDuel, type PositionAnalysis } from "../../analysis/duel/position.ts";
import { type DuelReview, reviewDuel } from "../../analysis/duel/review.ts";
import type { Estimate } from "../../analysis/statistics.ts";
import type { Duel } from "../../duel/game.ts";
import { duel } from "../../duel/rules.ts";
import { isMatchOf, type Match } from "../../match/match.ts";
import { writeDuelAnalysis } from "../../text/analysis/duel-report.ts";
import { describeChoice } from "../../text/analysis/swings.ts";
import type { Language } from "../../text/language.ts";
import { problem } from "../../text/problem.ts";
import { nameOf } from "../../text/rule-text.ts";
import { summarize } from "../../text/summary.ts";
import { countOption } from "../counts.ts";
import { Failure, languageOf, located, printJson } from "../frame.ts";
import { readScriptFile } from "../input.ts";
import { withProgress } from "../progress.ts";

const MAX_BUDGET = 100_000_000;

interface Options {
  json?: boolean;
  review?: boolean;
  budget?: string;
}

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

export const analyze = new Command("analyze")
  .description("show the chances in a match: the expected score, each choice's value, and luck against decisions")
  .argument("[file]", "the script (default: standard input)")
  .option("--json", "print the analysis as JSON")
  .option("--review", "show how the match swung, even if it is unfinished")
  .option("--budget <positions>", `the most positions to solve exactly (default: ${LOCAL_BUDGET.positions})`)
  .action(async (file: string | undefined, options: Options, command: Command) => {
    const language = languageOf(command);
    const budget = { positions: countOption("--budget", options.budget, MAX_BUDGET) ?? LOCAL_BUDGET.positions };
    const { match, notices } = await readScriptFile(file);
    for (const notice of notices) console.error(located(notice, language));
    if (!isMatchOf(duel, match))
      throw new Failure(problem("duel-only", "解析できるのは決闘です。", "Only a duel can be analysed."));

    const analysis = await withProgress(analyzeDuel(match.state, budget), language);
    const reviewed = options.review || match.state.outcome;
    const review = reviewed ? await withProgress(reviewDuel(match, budget), language) : null;
    if (options.json) printJson({ ...summarize(match), ...duelJson(match, analysis, review, language) });
    else console.log(writeDuelAnalysis(match, analysis, review, language));
  });
