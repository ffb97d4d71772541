import { randomBytes } from "node:crypto";
import { Command, Option } from "commander";
import type { Bot } from "../../analysis/bot.ts";
import { MAX_MATCHES, MAX_TURNS, simulate as runLab } from "../../analysis/lab.ts";
import { botsFor } from "../../analysis/rule-analysis.ts";
import { attackOnlyTable } from "../../games/duel/analysis/attack-only.ts";
import { basisOf } from "../../games/duel/analysis/basis.ts";
import { perfectBot } from "../../games/duel/analysis/bots.ts";
import { type Endless, endlessness } from "../../games/duel/analysis/endless.ts";
import { solutionFor } from "../../games/duel/analysis/solver/solutions.ts";
import { DUEL_PRESET_IDS, type DuelPresetId, withPreset } from "../../games/duel/engine/presets.ts";
import { type DuelSettings, STANDARD_DUEL } from "../../games/duel/engine/settings.ts";
import { duel } from "../../games/duel/index.ts";
import { RULE_SETS } from "../../games/index.ts";
import { isMatchOf, type Match, startMatch } from "../../match/match.ts";
import { nameKey } from "../../rules/names.ts";
import { unwrap } from "../../rules/result.ts";
import { writeAttackOnly, writeLabReport } from "../../text/analysis/lab-report.ts";
import { botWords } from "../../text/analysis/names.ts";
import { ENDLESS_WORDS } from "../../text/analysis/words.ts";
import { bilingual, LANGUAGES, type Language } from "../../text/language.ts";
import { excerpt, problem } from "../../text/problem.ts";
import { nameOf, wordsOf } from "../../text/rule-text.ts";
import { readScript } from "../../text/script/read.ts";
import { countOption } from "../counts.ts";
import { Failure, languageOf, located, printJson } from "../frame.ts";
import { readScriptFile } from "../input.ts";
import { cancelOnInterrupt, withProgress } from "../progress.ts";

interface Options {
  preset?: DuelPresetId;
  rule?: string[];
  bots?: string;
  matches?: string;
  maxTurns?: string;
  seed?: string;
  json?: boolean;
}

const ACTIONS_UNUSED = bilingual(
  "スクリプトの設定だけを使い、どの試合も最初から行います。",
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
  if (!rule) return unwrap(startMatch(duel, withPreset(STANDARD_DUEL, preset ?? "standard")));
  const read = readScript(RULE_SETS, ["ルール: 決闘", ...rule, "対戦者: A、B"].join("\n"));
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
    const bot = known.find(({ id }) => id === name || LANGUAGES.some((each) => botWords(id, each).name === name));
    if (bot) return bot;
    const ids = known.map(({ id }) => id).join(", ");
    throw new Failure(
      problem(
        "unknown-bot",
        `「${excerpt(name)}」というボットはいません。選べるもの：${ids}`,
        `There is no bot "${excerpt(name)}". Expected: ${ids}`,
      ),
    );
  });
}

/** Whether best play stalls takes solving, which is only worth it if a bot needs that anyway. */
async function findEndless(settings: DuelSettings, bots: readonly Bot[], language: Language): Promise<Endless | null> {
  if (!bots.includes(perfectBot)) return endlessness(settings, "solved");
  return basisOf(settings, await withProgress(solutionFor(settings), language)).endless;
}

export const simulate = new Command("simulate")
  .description("have bots play many matches, to see what house rules or two parties come to")
  .argument("[file]", "a script whose settings are used, or - for standard input (default: the standard duel)")
  .addOption(new Option("--preset <name>", "a duel's house rules, by name").choices(DUEL_PRESET_IDS).conflicts("rule"))
  .option(
    "--rule <setting>",
    'a duel\'s house rule, as in a script ("HP: 20"); may be repeated',
    (rule, rules: string[] = []) => [...rules, rule],
  )
  .option("--bots <names>", "one bot for all sides, or one for each, with commas between")
  .option("-n, --matches <count>", "how many matches (default: 2000 duels, or 100 of tactics)")
  .option("--max-turns <count>", "stop a match after this turn (default: 2000 in a duel, 50 in tactics)")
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
    const duelSettings = isMatchOf(duel, match) ? match.state.settings : null;
    const endless = duelSettings && (await findEndless(duelSettings, bots, language));
    if (endless) console.error(ENDLESS_WORDS[language][endless]);

    const report = await withProgress(runLab(rules, { settings, bots, seed, matches, maxTurns }), language);
    const attackOnly = duelSettings && (await withProgress(attackOnlyTable(duelSettings), language));
    const names = wordsOf(rules, language).sideNames(settings);
    if (options.json) {
      const sides = report.sides.map(({ bot, wins }, side) => ({ name: names[side], bot, wins }));
      return printJson({ rules: rules.id, ...report, sides, ...(attackOnly && { attackOnly, endless }) });
    }
    console.log(writeLabReport(rules, settings, report, language));
    if (attackOnly) console.log(writeAttackOnly(attackOnly, nameOf(state, 0), language));
  });
