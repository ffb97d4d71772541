import { randomBytes } from "node:crypto";
import { Command, Option } from "commander";
import type { Bot } from "../../analysis/bot.ts";
import { type Findings, findingsOfOutlook, findingsOfReport, investigate } from "../../analysis/findings.ts";
import { type Experiment, MAX_MATCHES, MAX_TURNS, simulate as runLab, type Watcher } from "../../analysis/lab.ts";
import { type LabOrder, type LabRun, labRunOf } from "../../analysis/lab-run.ts";
import { botsFor, exactlyFor, labDefaults } from "../../analysis/rule-analysis.ts";
import { firstWith, RULE_SETS, ruleSetById } from "../../games/index.ts";
import { type Match, startMatch } from "../../match/match.ts";
import { nameKey } from "../../rules/names.ts";
import { itemAt, unwrap } from "../../rules/result.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { compareRuns, writeComparison } from "../../text/analysis/comparison.ts";
import { labLink } from "../../text/analysis/lab-link.ts";
import { labCaveats, writeLabPost, writeLabReport } from "../../text/analysis/lab-report.ts";
import { botWords, sideLabels } from "../../text/analysis/names.ts";
import { verdictOf } from "../../text/analysis/verdict.ts";
import { bilingual, LANGUAGES, type Language } from "../../text/language.ts";
import { excerpt, problem } from "../../text/problem.ts";
import { wordsOf } from "../../text/rule-text.ts";
import { readScript } from "../../text/script/read.ts";
import { countOption } from "../counts.ts";
import { Failure, languageOf, located, printJson } from "../frame.ts";
import { readScriptFile } from "../input.ts";
import { cancelOnInterrupt, withProgress } from "../progress.ts";
import { webAddress } from "../serve-values.ts";

interface Options {
  preset?: string;
  rule?: string[];
  bots?: string;
  matches?: string;
  maxTurns?: string;
  seed?: string;
  compare?: string;
  post?: boolean;
  link?: string;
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

const OTHER_RULES = problem(
  "compare-other-rules",
  "--compare には、同じ形式のテキストログを指定してください。",
  "--compare takes a script of the same rule set.",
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

type Planned = Experiment & Pick<LabOrder, "matches" | "maxTurns">;

function runOf(rules: RuleSet, { bots, ...order }: Planned, findings: Findings): LabRun {
  const ids = findings.wins.map((_, side) => itemAt(bots, Math.min(side, bots.length - 1)).id);
  return labRunOf(rules, { ...order, bots: ids }, findings);
}

/** The matches are played even where the answer is exact, so that a program always finds the same fields. */
function* asJson(rules: RuleSet, experiment: Planned, language: Language) {
  const { settings, maxTurns } = experiment;
  const exact = yield* exactlyFor(rules, settings, maxTurns);
  const report = yield* runLab(rules, experiment);
  const [names, labels] = [wordsOf(rules, language).sideNames(settings), sideLabels(rules, settings, language)];
  const sides = report.sides.map(({ bot, wins }, side) => ({ name: names[side], label: labels[side], bot, wins }));
  return {
    findings: exact ? findingsOfOutlook(exact) : findingsOfReport(report),
    json: { rules: rules.id, ...report, sides, exact },
  };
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
  .option("--compare <file>", "also run this script's settings, and say what differs and whether it is beyond chance")
  .option("--post", "print the result as text for a forum")
  .option("--link <url>", "add a link that shows the result in the app at this address", webAddress)
  .option("--json", "print the report as JSON")
  .action(async (file: string | undefined, options: Options, command: Command) => {
    const language = languageOf(command);
    let lastWords: (() => string | undefined) | undefined;
    cancelOnInterrupt(language, () => lastWords?.());
    const matches = countOption("--matches", options.matches, MAX_MATCHES);
    const maxTurns = countOption("--max-turns", options.maxTurns, MAX_TURNS);
    const seed = options.seed?.normalize("NFKC").trim() ?? randomBytes(4).toString("hex");
    const match = await readSetup(file, options, language);
    const { rules, state } = match;
    const other = options.compare === undefined ? undefined : await readSetup(options.compare, {}, language);
    if (other && other.rules !== rules) throw new Failure(OTHER_RULES);
    const defaults = labDefaults(rules);
    const limits = { seed, matches: matches ?? defaults.matches, maxTurns: maxTurns ?? defaults.maxTurns };
    const experimentFor = (each: Match) => ({
      ...limits,
      settings: each.state.settings,
      bots: readBots(each, options.bots),
    });
    const [experiment, earlier] = [experimentFor(match), other && experimentFor(other)];
    const studying = ruleSetById(rules.id).terminal.study?.(state.settings, experiment.bots, language);
    const study = studying && (await withProgress(studying, language));
    if (study?.warning) console.error(study.warning);

    const write = (findings: Findings) =>
      (options.post ? writeLabPost : writeLabReport)(rules, runOf(rules, experiment, findings), language);
    const watch: Watcher<Findings> = (soFar) => {
      lastWords = () => {
        const findings = soFar();
        return findings && write(findings);
      };
    };
    const { findings, json } = options.json
      ? await withProgress(asJson(rules, experiment, language), language)
      : { findings: await withProgress(investigate(rules, experiment, watch), language), json: undefined };
    const run = runOf(rules, experiment, findings);
    const before = earlier && runOf(rules, earlier, await withProgress(investigate(rules, earlier), language));
    const comparison = before && compareRuns(rules, before, run, language);
    const linked = options.link === undefined ? undefined : labLink(run, options.link);
    if (linked && !linked.ok) console.error(linked.refusal.message[language]);
    const link = linked?.ok ? linked.value : undefined;
    if (json) {
      const [verdict, caveats] = [verdictOf(rules, run, language), labCaveats(rules, run, language)];
      return printJson({ ...json, ...study?.json, verdict, caveats, comparison, link });
    }
    console.log(write(findings));
    if (study && !options.post) console.log(study.text);
    if (comparison) console.log(writeComparison(comparison, language));
    if (link) console.log(`\n${link}`);
  });
