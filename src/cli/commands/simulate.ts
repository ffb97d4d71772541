import { randomBytes } from "node:crypto";
import { Command, Option } from "commander";
import type { Bot } from "../../analysis/bot.ts";
import { MAX_MATCHES, MAX_TURNS, simulate as runLab } from "../../analysis/lab.ts";
import { botsFor } from "../../analysis/rule-analysis.ts";
import { firstWith, RULE_SETS, ruleSetById } from "../../games/index.ts";
import { type Match, startMatch } from "../../match/match.ts";
import { nameKey } from "../../rules/names.ts";
import { itemAt, unwrap } from "../../rules/result.ts";
import { writeLabReport } from "../../text/analysis/lab-report.ts";
import { botWords } from "../../text/analysis/names.ts";
import { bilingual, LANGUAGES, type Language } from "../../text/language.ts";
import { excerpt, problem } from "../../text/problem.ts";
import { wordsOf } from "../../text/rule-text.ts";
import { readScript } from "../../text/script/read.ts";
import { countOption } from "../counts.ts";
import { Failure, languageOf, located, printJson } from "../frame.ts";
import { readScriptFile } from "../input.ts";
import { cancelOnInterrupt, withProgress } from "../progress.ts";

interface Options {
  preset?: string;
  rule?: string[];
  bots?: string;
  matches?: string;
  maxTurns?: string;
  seed?: string;
  json?: boolean;
}

const [PLAIN_RULES, HOUSE_RULES] = firstWith(({ terminal }) => terminal.houseRules);
const PRESETS = Object.keys(HOUSE_RULES.presets);

const ACTIONS_UNUSED = bilingual(
  "テキストログの設定だけを使い、どの試合も最初から行います。",
  "Only the script's settings are used: every match is played from the start.",
);

const FILE_OR_OPTIONS = problem(
  "file-or-options",
  "ファイルと --preset・--rule は同時に使えません。ハウスルールはファイルに書いてください。",
  "A file can't be combined with --preset or --rule. Write the house rules in the file.",
);

async function readSetup(file: string | undefined, { preset, rule }: Options, language: Language): Promise<Match> {
  if (file !== undefined) {
    if (preset || rule) throw new Failure(FILE_OR_OPTIONS);
    const { match, notices } = await readScriptFile(file);
    for (const notice of notices) console.error(located(notice, language));
    if (match.record.entries.some(({ move }) => move.type === "command")) console.error(ACTIONS_UNUSED[language]);
    return match;
  }
  if (!rule) return unwrap(startMatch(PLAIN_RULES, HOUSE_RULES.presets[preset ?? itemAt(PRESETS, 0)]));
  const read = readScript(RULE_SETS, HOUSE_RULES.script(rule));
  if (!read.ok) throw new Failure({ code: read.refusal.code, message: read.refusal.message });
  return read.value.match;
}

function readBots({ rules, state }: Match, typed: string | undefined): Bot[] {
  const known = botsFor(rules);
  if (typed === undefined) return known.slice(0, 1);
  const names = nameKey(typed)
    .split(/[\s,、;/]+/)
    .filter(Boolean);
  const sides = new Set(rules.sides(state.settings)).size;
  if (names.length === 0 || names.length > sides) {
    throw new Failure(
      problem("bot-count", `--bots には1〜${sides}個の名前を書いてください。`, `--bots takes 1 to ${sides} names.`),
    );
  }
  return names.map((name) => {
    const bot = known.find(
      ({ id }) => id === name || LANGUAGES.some((each) => botWords(rules, id, each).name === name),
    );
    if (bot) return bot;
    const ids = known.map(({ id }) => id).join(", ");
    throw new Failure(
      problem(
        "unknown-bot",
        `「${excerpt(name)}」というCPUはいません。選べるもの：${ids}`,
        `There is no bot "${excerpt(name)}". Expected: ${ids}`,
      ),
    );
  });
}

const defaultOf = (figure: "matches" | "maxTurns") =>
  RULE_SETS.map(({ id, analysis }) => `${id} ${analysis.lab[figure]}`).join(", ");

export const simulate = new Command("simulate")
  .description("have bots play many matches, to see what house rules or two parties come to")
  .argument(
    "[file]",
    `a script whose settings are used, or - for standard input (default: the standard ${PLAIN_RULES.id})`,
  )
  .addOption(
    new Option("--preset <name>", `a ${PLAIN_RULES.id}'s house rules, by name`).choices(PRESETS).conflicts("rule"),
  )
  .option(
    "--rule <setting>",
    `a ${PLAIN_RULES.id}'s house rule, as in a script ("HP: 20"); may be repeated`,
    (rule, rules: string[] = []) => [...rules, rule],
  )
  .option("--bots <names>", "one bot for all sides, or one for each, with commas between")
  .option("-n, --matches <count>", `how many matches (default: ${defaultOf("matches")})`)
  .option("--max-turns <count>", `stop a match after this many turns (default: ${defaultOf("maxTurns")})`)
  .option("--seed <text>", "the same seed gives the same report (default: a new one, which is printed)")
  .option("--json", "print the report as JSON")
  .action(async (file: string | undefined, options: Options, command: Command) => {
    const language = languageOf(command);
    cancelOnInterrupt(language);
    const matches = countOption("--matches", options.matches, MAX_MATCHES);
    const maxTurns = countOption("--max-turns", options.maxTurns, MAX_TURNS);
    const seed = options.seed?.normalize("NFKC").trim() ?? randomBytes(4).toString("hex");
    const match = await readSetup(file, options, language);
    const { rules, state } = match;
    const { settings } = state;
    const bots = readBots(match, options.bots);
    const studying = ruleSetById(rules.id).terminal.study?.(settings, bots, language);
    const study = studying && (await withProgress(studying, language));
    if (study?.warning) console.error(study.warning);

    const report = await withProgress(runLab(rules, { settings, bots, seed, matches, maxTurns }), language);
    const names = wordsOf(rules, language).sideNames(settings);
    if (options.json) {
      const sides = report.sides.map(({ bot, wins }, side) => ({ name: names[side], bot, wins }));
      return printJson({ rules: rules.id, ...report, sides, ...study?.json });
    }
    console.log(writeLabReport(rules, settings, report, language));
    if (study) console.log(study.text);
  });
