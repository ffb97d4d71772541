import type { Findings } from "../../analysis/findings.ts";
import { isPartial, type LabRun } from "../../analysis/lab-run.ts";
import type { Estimate } from "../../analysis/statistics.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import type { Language } from "../language.ts";
import { wordsOf } from "../rule-text.ts";
import { estimated, percent, points, tenths, whole } from "./figures.ts";
import { botWords, sideLabels } from "./names.ts";
import { section } from "./section.ts";
import { edgeVerdict, verdictOf } from "./verdict.ts";
import { LAB_WORDS } from "./words.ts";

const BAR_WIDTH = 40;

export interface ResultRow {
  readonly label: string;
  readonly share: Estimate;
  /** A side's number, or what became of a match that nobody won. */
  readonly kind: number | "draws" | "unfinished";
}

export function resultRows(rules: RuleSet, { order, findings }: LabRun, language: Language): ResultRow[] {
  const words = LAB_WORDS[language];
  const sides = sideLabels(rules, order.settings, language);
  const botOf = (side: number) =>
    findings.played === null ? undefined : botWords(rules, order.bots[side] ?? "", language).name;
  const rows: ResultRow[] = findings.wins.map((share, side) => ({
    share,
    kind: side,
    label: words.winsOf(sides[side] ?? "", botOf(side)),
  }));
  rows.push({ share: findings.draws, kind: "draws", label: words.draws });
  if (findings.unfinished.value > 0)
    rows.push({ share: findings.unfinished, kind: "unfinished", label: words.unfinished(order.maxTurns) });
  return rows;
}

/** What a reader should know before trusting the figures. */
export function labCaveats(rules: RuleSet, run: LabRun, language: Language): string[] {
  const words = LAB_WORDS[language];
  const { played, unprepared } = run.findings;
  const { settings, bots, matches } = run.order;
  return [
    ...(isPartial(run) ? [words.partial(played ?? 0, matches)] : []),
    ...(settings.notes?.length ? [words.notes(settings.notes)] : []),
    ...unprepared.map((bot) => words.unprepared(botWords(rules, bot, language).name)),
    ...(played !== null && new Set(bots).size > 1 ? [words.mixedBots] : []),
    ...(run.rules.version < rules.version ? [words.olderRules] : []),
  ];
}

export function methodOf({ findings: { played }, order }: LabRun, language: Language): string {
  const words = LAB_WORDS[language];
  return played === null ? words.exact : words.simulated(words.ran(played, order.seed));
}

export function headlineOf(rules: RuleSet, { order }: LabRun, language: Language): string {
  const words = wordsOf(rules, language);
  return `${words.title}  ${words.sideNames(order.settings).join(LAB_WORDS[language].versus)}`;
}

/** A quantile that falls among the matches that were stopped is only a lower bound. */
export function spreadOf({ median, p10, p90, unfinished }: Findings, language: Language): string {
  const words = LAB_WORDS[language];
  if (p10 === p90) return unfinished.value > 0.1 ? words.allStopped(p10) : words.allAlike(p10);
  const bound = (turns: number, above: number) => (unfinished.value > above ? words.orMore : words.inTurns)(turns);
  return words.spread(bound(median, 0.5), p10, bound(p90, 0.1));
}

export const turnRange = ({ from, to }: Findings["bars"][number]): string =>
  from === to ? `${from}` : `${from}-${to}`;

/** A bar's matches, or its chance where none were played. */
export const barSize = (share: number, { played }: Findings): string =>
  played === null ? percent(share) : whole(Math.round(share * played));

function drawBars(findings: Findings): string[] {
  const tallest = Math.max(...findings.bars.map(({ share }) => share));
  const labelWidth = Math.max(...findings.bars.map((bar) => turnRange(bar).length));
  return findings.bars.map((bar) => {
    const length = Math.ceil((bar.share / tallest) * BAR_WIDTH);
    return `${turnRange(bar).padStart(labelWidth)} |${"#".repeat(length)} ${barSize(bar.share, findings)}`;
  });
}

const resultLines = (rules: RuleSet, run: LabRun, language: Language) =>
  resultRows(rules, run, language).map(({ share, label }) => `${estimated(share, percent, language)}  ${label}`);

const footnotes = (rules: RuleSet, run: LabRun, language: Language) => [
  ...labCaveats(rules, run, language),
  ...(run.findings.played === null ? [] : [LAB_WORDS[language].intervals]),
];

/** For a terminal. */
export function writeLabReport(rules: RuleSet, run: LabRun, language: Language): string {
  const [words, { findings }] = [LAB_WORDS[language], run];
  const mean = words.mean(findings.unfinished.value > 0);
  return [
    headlineOf(rules, run, language),
    ...wordsOf(rules, language)
      .houseRules(run.order.settings)
      .map((rule) => `  ${rule}`),
    ...section(words.verdict, verdictOf(rules, run, language)),
    ...section(`${words.results} [${methodOf(run, language)}]`, resultLines(rules, run, language)),
    ...section(words.length, [
      `${mean} ${estimated(findings.turns, tenths, language)} ${words.turns}`,
      spreadOf(findings, language),
      `${mean} ${estimated(findings.posts, tenths, language)} ${words.posts}`,
      ...drawBars(findings),
    ]),
    ...section(words.edge, [
      `${estimated(findings.firstMoverEdge, points, language)} ${words.points}`,
      ...edgeVerdict(findings, language),
    ]),
    "",
    ...footnotes(rules, run, language),
  ]
    .join("\n")
    .trimEnd();
}

/** For a forum, which keeps no indents and has no fixed-width type. */
export function writeLabPost(rules: RuleSet, run: LabRun, language: Language): string {
  const words = LAB_WORDS[language];
  return [
    `【${words.title}】${headlineOf(rules, run, language)}`,
    `■${words.tried}`,
    ...wordsOf(rules, language).houseRules(run.order.settings),
    `■${words.verdict}`,
    ...verdictOf(rules, run, language),
    `■${words.results} [${methodOf(run, language)}]`,
    ...resultLines(rules, run, language),
    ...footnotes(rules, run, language).map((note) => `※${note}`),
  ].join("\n");
}
