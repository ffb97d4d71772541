import type { LabRun } from "../../analysis/lab-run.ts";
import { difference, type Estimate } from "../../analysis/statistics.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { bilingual, type Language } from "../language.ts";
import { onlyIn } from "./differences.ts";
import { percent, points, tenths } from "./figures.ts";
import { sideLabels } from "./names.ts";
import { section } from "./section.ts";
import { LAB_WORDS } from "./words.ts";

export const COMPARISON_WORDS = bilingual(
  {
    title: "前の結果との比較",
    before: "前",
    after: "今回",
    change: "差",
    differs: "違うところ",
    nothing: "（指定なし）",
    unfinished: "決着せず",
    turns: "平均ターン数",
    posts: "平均投稿数",
    atLeast: (figure: string) => `${figure}以上`,
    judged: {
      beyond: "偶然を超える差",
      within: "偶然の範囲",
      exact: "確かな差",
      same: "変わらず",
      unknown: "比べられません",
    },
  },
  {
    title: "Beside an earlier run",
    before: "Before",
    after: "Now",
    change: "Change",
    differs: "What differs",
    nothing: "(not set)",
    unfinished: "Never ended",
    turns: "Mean turns",
    posts: "Mean posts",
    atLeast: (figure) => `at least ${figure}`,
    judged: {
      beyond: "beyond chance",
      within: "within chance",
      exact: "a real change",
      same: "no change",
      unknown: "can't be compared",
    },
  },
);

export interface ComparedRow {
  readonly label: string;
  readonly before: string;
  readonly after: string;
  readonly change: string;
  readonly judged: keyof typeof COMPARISON_WORDS.ja.judged;
}

export interface Comparison {
  /** The lines that describe only that run. */
  readonly before: readonly string[];
  readonly after: readonly string[];
  readonly rows: readonly ComparedRow[];
}

type Figure = (run: LabRun) => Estimate;

/** The earlier run's side for each of the later one's: by name, or by place if that is all that there is to go by. */
function counterparts(before: readonly string[], after: readonly string[]): number[] {
  const byName = after.map((label) => before.indexOf(label));
  const isRenamed = (side: number) => before.length === after.length && !byName.includes(side);
  return byName.map((found, side) => (found < 0 && isRenamed(side) ? side : found));
}

export function compareRuns(rules: RuleSet, before: LabRun, after: LabRun, language: Language): Comparison {
  const [words, lab] = [COMPARISON_WORDS[language], LAB_WORDS[language]];
  const isExact = before.findings.played === null && after.findings.played === null;
  // One match has no spread to judge a mean by.
  const isTooFew = before.findings.played === 1 || after.findings.played === 1;
  const isBound = (run: LabRun) => run.findings.unfinished.value > 0;
  const judge = ({ low, high }: Estimate, written: string): ComparedRow["judged"] => {
    if (written.startsWith("±") && isExact) return "same";
    return isExact ? "exact" : low > 0 || high < 0 ? "beyond" : "within";
  };
  const shareRow = (label: string, was: Estimate, now: Estimate, write = percent): ComparedRow => {
    const gap = difference(was, now);
    const change = points(gap.value);
    return { label, before: write(was.value), after: write(now.value), change, judged: judge(gap, change) };
  };
  const meanRow = (label: string, of: Figure): ComparedRow => {
    const gap = difference(of(before), of(after));
    const change = points(gap.value / 100);
    const write = (run: LabRun) => (isBound(run) ? words.atLeast(tenths(of(run).value)) : tenths(of(run).value));
    // The shorter may really be the longer, if some of its matches were cut off.
    const isOpen = isTooFew || isBound(gap.value > 0 ? before : after);
    return {
      label,
      before: write(before),
      after: write(after),
      change,
      judged: isOpen ? "unknown" : judge(gap, change),
    };
  };

  const [was, now] = [before.findings, after.findings];
  const earlier = sideLabels(rules, before.order.settings, language);
  const later = sideLabels(rules, after.order.settings, language);
  const wins = counterparts(earlier, later).flatMap((counterpart, side) => {
    const [old, fresh] = [was.wins[counterpart], now.wins[side]];
    const name = [...new Set([earlier[counterpart], later[side]])].join("→");
    return old && fresh ? shareRow(lab.winsOf(name), old, fresh) : [];
  });
  return {
    before: onlyIn(rules, before, after, language),
    after: onlyIn(rules, after, before, language),
    rows: [
      ...wins,
      shareRow(lab.draws, was.draws, now.draws),
      ...(isBound(before) || isBound(after) ? [shareRow(words.unfinished, was.unfinished, now.unfinished)] : []),
      meanRow(words.turns, ({ findings }) => findings.turns),
      meanRow(words.posts, ({ findings }) => findings.posts),
      shareRow(lab.edge, was.firstMoverEdge, now.firstMoverEdge, points),
    ],
  };
}

export function writeComparison({ before, after, rows }: Comparison, language: Language): string {
  const words = COMPARISON_WORDS[language];
  return section(words.title, [
    `${words.before}: ${before.join(" / ") || words.nothing}`,
    `${words.after}: ${after.join(" / ") || words.nothing}`,
    ...rows.map((row) => `${row.label}: ${row.before} → ${row.after} (${row.change}, ${words.judged[row.judged]})`),
  ]).join("\n");
}
