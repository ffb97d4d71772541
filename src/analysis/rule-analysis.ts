import type { Game, RuleSet } from "../rules/rule-set.ts";
import type { Bot } from "./bot.ts";
import type { ExactOutlook } from "./exact.ts";
import type { Work } from "./work.ts";

interface LabDefaults {
  readonly matches: number;
  readonly maxTurns: number;
  /** The kind of decision whose first maker is the first mover. */
  readonly firstMove?: string;
  /** For bots so quick that pausing after each move would cost as much as the move. */
  readonly movesInSlice?: number;
}

/** Declared as a method, so that a rule set's own jobs fit the list of all rule sets. */
interface RuleJob<G extends Game> {
  run(rules: RuleSet<G>, input: never): Work<unknown>;
}

/** Long work that a rule set's own screens hand to the page's worker. Inputs and results are plain data. */
export type RuleJobs<G extends Game = Game> = Readonly<Record<string, RuleJob<G>["run"]>>;

/** What a rule set brings to sparring and to the lab. */
export interface RuleAnalysis<G extends Game = Game> {
  /** The first is the default. */
  readonly bots: readonly Bot<G>[];
  readonly lab: LabDefaults;
  readonly jobs?: RuleJobs<G>;
  /** For settings that leave bots nothing to choose. Null where they do, or where there is too much to count. */
  exact?(settings: G["settings"], maxTurns: number): Work<ExactOutlook | null>;
}

function analysisOf<G extends Game>(rules: RuleSet<G> & { readonly analysis?: RuleAnalysis<G> }): RuleAnalysis<G> {
  if (!rules.analysis) throw new Error(`The rule set ${rules.id} came without its analysis.`);
  return rules.analysis;
}

export const labDefaults = (rules: RuleSet): LabDefaults => analysisOf(rules).lab;

export function* exactlyFor<G extends Game>(
  rules: RuleSet<G>,
  settings: G["settings"],
  maxTurns = labDefaults(rules).maxTurns,
): Work<ExactOutlook | null> {
  const work = analysisOf(rules).exact?.(settings, maxTurns);
  return work ? yield* work : null;
}

export const botsFor = <G extends Game>(rules: RuleSet<G>): readonly Bot<G>[] => analysisOf(rules).bots;

/** The rule set's default bot, unless an id is given. */
export const findBot = <G extends Game>(rules: RuleSet<G>, id?: string): Bot<G> | undefined =>
  botsFor(rules).find((bot) => id === undefined || bot.id === id);
