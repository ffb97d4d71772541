import type { RuleModule } from "../rule-module.ts";
import { charger, randomBot } from "./analysis/bots/baselines.ts";
import { tactician } from "./analysis/bots/tactician.ts";
import { TACTICS_JOBS } from "./analysis/jobs.ts";
import type { Tactics } from "./engine/game.ts";
import { tacticsRules } from "./engine/rules.ts";
import { tacticsTerminal } from "./terminal/terminal.ts";
import { tacticsText } from "./text/text.ts";

/** The mock battle on a grid (実戦形式). */
export const tactics: RuleModule<Tactics> = {
  ...tacticsRules,
  text: tacticsText,
  analysis: {
    bots: [tactician, charger, randomBot],
    lab: { matches: 100, maxTurns: 50, firstMove: "open" },
    jobs: TACTICS_JOBS,
  },
  terminal: tacticsTerminal,
};
