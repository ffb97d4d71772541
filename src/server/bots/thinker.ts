// The process in which bots think. It ends with its channel to the server.
import { getPriority, setPriority } from "node:os";
import { findBot } from "../../analysis/rule-analysis.ts";
import { findRuleSet } from "../../games/index.ts";
import { choose } from "./choose.ts";
import type { BotAnswer, BotQuestion } from "./task.ts";

const BELOW_THE_SERVER = 10;

setPriority(Math.max(BELOW_THE_SERVER, getPriority()));
process.on("disconnect", () => process.exit());
process.on("message", async ({ ticket, task }: BotQuestion) => {
  const rules = findRuleSet(task.rules);
  if (!rules) throw new Error(`There is no rule set ${task.rules}.`);
  const answer: BotAnswer = { ticket, ...(await choose(rules, findBot(rules, task.bot), task.state)) };
  process.send?.(answer);
});
