import type { LabReport, Tally } from "../../analysis/lab.ts";
import type { Estimate, Lengths } from "../../analysis/statistics.ts";
import type { Game, RuleSet } from "../../rules/rule-set.ts";
import type { Language } from "../language.ts";
import { wordsOf } from "../rule-text.ts";
import { estimated, percent, points, whole } from "./figures.ts";
import { botWords } from "./names.ts";
import { section } from "./section.ts";
import { LAB_WORDS } from "./words.ts";

const BAR_WIDTH = 40;

export interface ResultRow extends Tally {
  readonly label: string;
  /** A side's number, or what became of a match that nobody won. */
  readonly kind: number | "draws" | "unfinished";
}

export function resultRows(
  rules: RuleSet,
  report: LabReport,
  sideNames: readonly string[],
  language: Language,
): ResultRow[] {
  const words = LAB_WORDS[language];
  const rows: ResultRow[] = report.sides.map(({ wins, bot }, side) => ({
    ...wins,
    kind: side,
    label: words.winsOf(sideNames[side] ?? "", botWords(rules, bot, language).name),
  }));
  rows.push({ ...report.draws, kind: "draws", label: words.draws });
  const { unfinished, maxTurns } = report;
  if (unfinished.count > 0) rows.push({ ...unfinished, kind: "unfinished", label: words.unfinished(maxTurns) });
  return rows;
}

export const labCaveats = (rules: RuleSet, { unprepared }: LabReport, language: Language): string[] =>
  unprepared.map((bot) => LAB_WORDS[language].unprepared(botWords(rules, bot, language).name));

export const edgeVerdict = ({ low, high }: Estimate, language: Language): string =>
  LAB_WORDS[language].verdict[low > 0 ? "first" : high < 0 ? "second" : "even"];

export const turnRange = ({ from, to }: Lengths["histogram"][number]): string =>
  from === to ? `${from}` : `${from}-${to}`;

export function writeLabReport<G extends Game>(
  rules: RuleSet<G>,
  settings: G["settings"],
  report: LabReport,
  language: Language,
): string {
  const words = LAB_WORDS[language];
  const ruleWords = wordsOf(rules, language);
  const sideNames = ruleWords.sideNames(settings);
  const { mean, median, p10, p90, histogram } = report.turns;
  const tallest = Math.max(...histogram.map(({ matches }) => matches));
  const labelWidth = Math.max(...histogram.map((bar) => turnRange(bar).length));
  return [
    `${ruleWords.title}  ${sideNames.join(" vs ")}`,
    ...ruleWords.houseRules(settings).map((rule) => `  ${rule}`),
    ...section(
      `${words.results} [${words.ran(report.matches, report.seed)}]`,
      resultRows(rules, report, sideNames, language).map(
        ({ share, label }) => `${estimated(share, percent, language)}  ${label}`,
      ),
    ),
    ...section(words.length, [
      `${words.mean} ${estimated(mean, (turns) => turns.toFixed(1), language)} ${words.turns}`,
      words.spread(median, p10, p90),
      ...histogram.map((bar) => {
        const length = Math.ceil((bar.matches / tallest) * BAR_WIDTH);
        return `${turnRange(bar).padStart(labelWidth)} |${"#".repeat(length)} ${whole(bar.matches)}`;
      }),
    ]),
    ...section(words.edge, [
      `${estimated(report.firstMoverEdge, points, language)} ${words.points}`,
      edgeVerdict(report.firstMoverEdge, language),
    ]),
    "",
    ...labCaveats(rules, report, language),
    words.intervals,
  ].join("\n");
}
