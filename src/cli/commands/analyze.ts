import { Command } from "commander";
import { type Budget, LOCAL_BUDGET } from "../../analysis/bot.ts";
import type { Estimate } from "../../analysis/statistics.ts";
import { analyzeDuel, type PositionAnalysis } from "../../games/duel/analysis/position.ts";
import { type DuelReview, reviewDuel } from "../../games/duel/analysis/review.ts";
import type { Duel } from "../../games/duel/engine/game.ts";
import { duel } from "../../games/duel/index.ts";
import { writeDuelAnalysis } from "../../games/duel/text/analysis/report.ts";
import { describeChoice } from "../../games/duel/text/analysis/swings.ts";
import { openAttacks } from "../../games/tactics/analysis/open-attacks.ts";
import type { Tactics } from "../../games/tactics/engine/game.ts";
import { tactics } from "../../games/tactics/index.ts";
import { attackLine, unitName, writeTacticsAnalysis } from "../../games/tactics/text/odds-report.ts";
import { isMatchOf, type Match } from "../../match/match.ts";
import type { Language } from "../../text/language.ts";
import { nameOf } from "../../text/rule-text.ts";
import { summarize } from "../../text/summary.ts";
import { countOption } from "../counts.ts";
import { languageOf, located, printJson } from "../frame.ts";
import { readScriptFile } from "../input.ts";
import { cancelOnInterrupt, withProgress } from "../progress.ts";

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

async function printDuel(match: Match<Duel>, options: Options, budget: Budget, language: Language): Promise<void> {
  const analysis = await withProgress(analyzeDuel(match.state, budget), language);
  const reviewed = options.review || match.state.outcome;
  const review = reviewed ? await withProgress(reviewDuel(match, budget), language) : null;
  if (options.json) printJson({ ...summarize(match), ...duelJson(match, analysis, review, language) });
  else console.log(writeDuelAnalysis(match, analysis, review, language));
}

async function printTactics(match: Match<Tactics>, options: Options, language: Language): Promise<void> {
  const { state } = match;
  const open = await withProgress(openAttacks(state), language);
  if (!options.json) return console.log(writeTacticsAnalysis(match, open, language));
  const attacks = open.map((attack) => ({
    line: attackLine(state, attack, language),
    targets: attack.targets.map(({ unit, ...odds }) => ({ name: unitName(state, unit, language), ...odds })),
    tolerance: attack.tolerance,
  }));
  printJson({ ...summarize(match), attacks });
}

export const analyze = new Command("analyze")
  .description("show the chances where a script ends: a duel's expected scores, or the odds of each tactics attack")
  .argument("[file]", "the script (default: standard input)")
  .option("--json", "print the analysis as JSON")
  .option("--review", "show how a duel swung, even if it is unfinished")
  .option("--budget <positions>", `the most positions to solve exactly (default: ${LOCAL_BUDGET.positions})`)
  .action(async (file: string | undefined, options: Options, command: Command) => {
    const language = languageOf(command);
    cancelOnInterrupt(language);
    const budget = { positions: countOption("--budget", options.budget, MAX_BUDGET) ?? LOCAL_BUDGET.positions };
    const { match, notices } = await readScriptFile(file);
    for (const notice of notices) console.error(located(notice, language));
    if (isMatchOf(duel, match)) return printDuel(match, options, budget, language);
    if (isMatchOf(tactics, match)) return printTactics(match, options, language);
    throw new Error(`The rule set ${match.rules.id} has no analysis.`);
  });
