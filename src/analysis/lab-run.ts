import * as z from "zod";
import { rulesStampSchema } from "../match/import.ts";
import { lookSchema } from "../match/look.ts";
import { sameJson } from "../match/patch.ts";
import type { Game, RuleSet } from "../rules/rule-set.ts";
import { type Findings, findingsSchema } from "./findings.ts";
import { MAX_MATCHES, MAX_TURNS } from "./lab.ts";

/** An experiment as plain data. */
export interface LabOrder {
  readonly settings: Game["settings"];
  /** The id of each side's bot. */
  readonly bots: readonly string[];
  readonly seed: string;
  readonly matches: number;
  readonly maxTurns: number;
}

/** What was tried, and what came of it. */
export interface LabRun {
  readonly rules: { readonly id: string; readonly version: number };
  readonly order: LabOrder;
  /** By fighter. */
  readonly colours: readonly string[];
  readonly findings: Findings;
}

export const labRunOf = (
  { id, version }: RuleSet,
  order: LabOrder,
  findings: Findings,
  colours: readonly string[] = [],
): LabRun => ({
  rules: { id, version },
  order,
  colours,
  findings,
});

export const labRunSchema = z.object({
  rules: rulesStampSchema,
  order: z.object({
    settings: z.unknown(),
    bots: z.array(z.string().max(40)),
    seed: z.string(),
    matches: z.int().min(1).max(MAX_MATCHES),
    maxTurns: z.int().min(1).max(MAX_TURNS),
  }),
  colours: z.array(lookSchema.shape.colour),
  findings: findingsSchema,
});

/** A run from a link or from storage, if it is whole and is one of this rule set's. */
export function readLabRun(rules: RuleSet, stored: unknown): LabRun | undefined {
  const run = labRunSchema.safeParse(stored).data;
  const settings = run?.rules.id === rules.id && rules.settingsSchema.safeParse(run.order.settings).data;
  if (!run || !settings) return undefined;
  const sides = new Set(rules.sides(settings)).size;
  if (run.findings.wins.length !== sides || run.order.bots.length !== sides) return undefined;
  return { ...run, order: { ...run.order, settings } };
}

/** Whether it was stopped, or is still running. */
export const isPartial = ({ findings, order }: LabRun): boolean => (findings.played ?? Infinity) < order.matches;

export const MAX_KEPT_RUNS = 8;

/** The newest first. One experiment is kept once, as far as it has ever got. */
export function withRun(runs: readonly LabRun[], run: LabRun): LabRun[] {
  const same = runs.find(({ rules, order }) => sameJson(rules, run.rules) && sameJson(order, run.order));
  const furthest = same && isPartial(run) && (same.findings.played ?? 0) > (run.findings.played ?? 0) ? same : run;
  return [furthest, ...runs.filter((each) => each !== same)].slice(0, MAX_KEPT_RUNS);
}
