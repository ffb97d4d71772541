import type { Game, RuleSet } from "../rules/rule-set.ts";
import type { Bot } from "./bot.ts";

interface LabDefaults {
  readonly matches: number;
  readonly maxTurns: number;
  /** The kind of decision whose first maker is the first mover. */
  readonly firstMove?: string;
}

/** What a rule set brings to sparring and to the lab. */
export interface RuleAnalysis<G extends Game = Game> {
  /** The first is the default. */
  readonly bots: readonly Bot<G>[];
  readonly lab: LabDefaults;
}

function analysisOf<G extends Game>(rules: RuleSet<G> & { readonly analysis?: RuleAnalysis<G> }): RuleAnalysis<G> {
  if (!rules.analysis) throw new Error(`The rule set ${rules.id} came without its analysis.`);
  return rules.analysis;
}

export const labDefaults = (rules: RuleSet): LabDefaults => analysisOf(rules).lab;

export const botsFor = <G extends Game>(rules: RuleSet<G>): readonly Bot<G>[] => analysisOf(rules).bots;

/** The rule set's default bot, unless an id is given. */
export const findBot = <G extends Game>(rules: RuleSet<G>, id?: string): Bot<G> | undefined =>
  botsFor(rules).find((bot) => id === undefined || bot.id === id);
