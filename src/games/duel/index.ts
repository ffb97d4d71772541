import type { RuleModule } from "../rule-module.ts";
import { boldBot, casualBot, perfectBot } from "./analysis/bots.ts";
import { DUEL_JOBS } from "./analysis/jobs.ts";
import type { Duel } from "./engine/game.ts";
import { duelRules } from "./engine/rules.ts";
import { duelTerminal } from "./terminal/terminal.ts";
import { duelText } from "./text/text.ts";

/** The red-and-blue dice duel (決闘). */
export const duel: RuleModule<Duel> = {
  ...duelRules,
  text: duelText,
  analysis: {
    bots: [casualBot, boldBot, perfectBot],
    lab: { matches: 2_000, maxTurns: 2_000, firstMove: "ability" },
    jobs: DUEL_JOBS,
  },
  terminal: duelTerminal,
};
