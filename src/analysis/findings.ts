import * as z from "zod";
import type { Game, RuleSet } from "../rules/rule-set.ts";
import type { ExactOutlook } from "./exact.ts";
import { type Experiment, type LabReport, simulate, type Watcher } from "./lab.ts";
import { exactlyFor } from "./rule-analysis.ts";
import { barsOf, type Estimate, exactly } from "./statistics.ts";
import type { Work } from "./work.ts";

const estimate = (value: z.ZodNumber) => z.object({ value, low: z.number(), high: z.number() });
const chance = z.number().min(0).max(1);
const turn = z.int().min(0);

/** The lab's answer, however it was found. It is stored, and travels in links. */
export const findingsSchema = z.object({
  /** How many matches were played, or null for an exact answer. */
  played: z.int().min(1).nullable(),
  /** By side. */
  wins: z.array(estimate(chance)),
  draws: estimate(chance),
  unfinished: estimate(chance),
  /** Means. While any match is unfinished they are lower bounds. */
  turns: estimate(z.number().min(0)),
  posts: estimate(z.number().min(0)),
  median: turn,
  p10: turn,
  p90: turn,
  bars: z
    .array(z.object({ from: turn, to: turn, share: chance }))
    .min(1)
    .max(50),
  firstMoverEdge: estimate(z.number().min(-1).max(1)),
  unprepared: z.array(z.string().max(40)).max(20),
});
export type Findings = z.output<typeof findingsSchema>;

/** Fine enough for one match in the largest run, and short enough for a link. */
const short = (figure: number): number => Number(figure.toFixed(7)) || 0;
const shortened = ({ value, low, high }: Estimate) => ({ value: short(value), low: short(low), high: short(high) });

export function findingsOfReport(report: LabReport): Findings {
  const { mean, median, p10, p90, histogram } = report.turns;
  return {
    played: report.matches,
    wins: report.sides.map(({ wins }) => shortened(wins.share)),
    draws: shortened(report.draws.share),
    unfinished: shortened(report.unfinished.share),
    turns: shortened(mean),
    posts: shortened(report.posts),
    median,
    p10,
    p90,
    bars: histogram.map(({ from, to, matches }) => ({ from, to, share: short(matches / report.matches) })),
    firstMoverEdge: shortened(report.firstMoverEdge),
    unprepared: [...report.unprepared],
  };
}

/** The share of matches at each end that an exact histogram leaves out, since its tail has no end. */
const TAIL = 0.0005;

export function findingsOfOutlook(outlook: ExactOutlook): Findings {
  const { lengths } = outlook;
  const figure = (value: number) => exactly(short(value));
  const quantile = (part: number) => {
    let sum = 0;
    for (const [at, each] of lengths.entries()) {
      sum += each;
      if (short(sum) >= part) return at + 1;
    }
    return lengths.length;
  };
  const bars = barsOf(quantile(TAIL), quantile(1 - TAIL), (turns) => lengths[turns - 1] ?? 0);
  return {
    played: null,
    wins: outlook.wins.map(figure),
    draws: figure(outlook.draws),
    unfinished: figure(outlook.unfinished),
    turns: figure(outlook.meanTurns),
    posts: figure(outlook.meanPosts),
    median: quantile(0.5),
    p10: quantile(0.1),
    p90: quantile(0.9),
    bars: bars.map(({ from, to, matches }) => ({ from, to, share: short(matches) })),
    firstMoverEdge: figure(outlook.firstMoverEdge),
    unprepared: [],
  };
}

/** The exact answer where the rule set has one, and otherwise what bots come to. */
export function* investigate<G extends Game>(
  rules: RuleSet<G>,
  experiment: Experiment<G>,
  watch?: Watcher<Findings>,
): Work<Findings> {
  const outlook = yield* exactlyFor(rules, experiment.settings, experiment.maxTurns);
  if (outlook) return findingsOfOutlook(outlook);
  const watchReport: Watcher<LabReport> = (soFar) =>
    watch?.(() => {
      const report = soFar();
      return report && findingsOfReport(report);
    });
  return findingsOfReport(yield* simulate(rules, experiment, watchReport));
}
