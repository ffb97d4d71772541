import type { RuleAnalysis } from "../analysis/rule-analysis.ts";
import type { Game, RuleSet } from "../rules/rule-set.ts";
import type { RuleText } from "../text/rule-text.ts";
import type { RuleTerminal } from "./rule-terminal.ts";

/** A rule set with all that comes with it but its screens. A match holds it, so shared code needs no list to find it. */
export interface RuleModule<G extends Game = Game> extends RuleSet<G> {
  readonly text: RuleText<G>;
  readonly analysis: RuleAnalysis<G>;
  readonly terminal: RuleTerminal<G>;
}
