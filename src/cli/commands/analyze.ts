import { Command } from "commander";
import { LOCAL_BUDGET } from "../../analysis/bot.ts";
import { ruleSetById } from "../../games/index.ts";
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

export const analyze = new Command("analyze")
  .description("show the chances where a script ends, such as expected scores or the odds of each attack")
  .argument("[file]", "the script (default: standard input)")
  .option("--json", "print the analysis as JSON")
  .option("--review", "show how the match swung, even if it is unfinished")
  .option("--budget <positions>", `the most positions to solve exactly (default: ${LOCAL_BUDGET.positions})`)
  .action(async (file: string | undefined, options: Options, command: Command) => {
    const language = languageOf(command);
    cancelOnInterrupt(language);
    const budget = { positions: countOption("--budget", options.budget, MAX_BUDGET) ?? LOCAL_BUDGET.positions };
    const { match, notices } = await readScriptFile(file);
    for (const notice of notices) console.error(located(notice, language));
    const { terminal } = ruleSetById(match.rules.id);
    const work = terminal.analyze(match, { review: options.review ?? false, budget }, language);
    const { text, json } = await withProgress(work, language);
    if (options.json) printJson({ ...summarize(match), ...json });
    else console.log(text);
  });
