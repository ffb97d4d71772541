import { useMemo } from "react";
import { type LabOrder, type LabRun, readLabRun, withRun } from "../../analysis/lab-run.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import type { Lineup } from "../match/screens.ts";
import { lookOf } from "../match/table.ts";
import { readStored, useStored, writeStored } from "../ui/stored.ts";

// What the lab keeps in the browser for each rule set: its form, and its latest runs.

export type LabDraft = LabOrder & Lineup;

export const draftKey = ({ id, version }: RuleSet): string => `lab.${id}.${version}`;

/** The draft's settings must be valid. */
export const orderOf = (rules: RuleSet, { settings, bots, seed, matches, maxTurns }: LabDraft): LabOrder => ({
  settings: rules.settingsSchema.parse(settings),
  bots,
  seed: seed.normalize("NFKC").trim(),
  matches,
  maxTurns,
});

export function draftOf({ order, colours }: LabRun): LabDraft {
  const looks = colours.map((colour) => ({ colour }));
  return { ...order, looks: order.settings.fighters.map((_, fighter) => lookOf({ looks }, fighter)) };
}

const runsKey = ({ id }: RuleSet) => `lab-runs.${id}`;
const NO_RUNS: readonly unknown[] = [];

const readRuns = (rules: RuleSet, stored = NO_RUNS) => stored.flatMap((each) => readLabRun(rules, each) ?? []);

/** The newest first. */
export function useKeptRuns(rules: RuleSet): LabRun[] {
  const [stored] = useStored(runsKey(rules), NO_RUNS);
  return useMemo(() => readRuns(rules, stored), [rules, stored]);
}

export function keepRun(rules: RuleSet, run: LabRun): void {
  writeStored(runsKey(rules), withRun(readRuns(rules, readStored(runsKey(rules))), run));
}
