import type { RuleModule } from "../rule-module.ts";
import { OPPOSED_BOTS } from "./analysis/bots.ts";
import { DEFAULT_MAX_TURNS, workOutOutlook } from "./analysis/exact/outlook.ts";
import type { Opposed } from "./engine/game.ts";
import { opposedRules } from "./engine/rules.ts";
import { opposedTerminal } from "./terminal/terminal.ts";
import { opposedText } from "./text/text.ts";

/** An attack roll against a defence roll (攻防), with a club's own numbers. */
export const opposed: RuleModule<Opposed> = {
  ...opposedRules,
  text: opposedText,
  analysis: {
    bots: OPPOSED_BOTS,
    lab: { matches: 2_000, maxTurns: DEFAULT_MAX_TURNS, movesInSlice: 500 },
    exact: workOutOutlook,
  },
  terminal: opposedTerminal,
};
