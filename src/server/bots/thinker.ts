import { randomUUID } from "node:crypto";
import { getPriority, setPriority } from "node:os";
import { setImmediate } from "node:timers/promises";
import { ROOM_BUDGET, think } from "../../analysis/bot.ts";
import { findBot } from "../../analysis/bots.ts";
import { seededRandom } from "../../dice/random.ts";
import { findRuleSet } from "../../match/rule-sets.ts";
import type { Game } from "../../rules/rule-set.ts";
import type { BotAnswer, BotQuestion, BotTask } from "./task.ts";

// The process in which bots think. It ends with its channel to the server.

const BELOW_THE_SERVER = 10;

/** Solves wait for one another, so that only one is in memory half done. Quick bots run between their slices. */
let solving: Promise<unknown> = Promise.resolve();

function decide(task: BotTask): Promise<Game["command"]> {
  const rules = findRuleSet(task.rules);
  const bot = rules && findBot(rules, task.bot);
  if (!bot) throw new Error(`There is no bot ${task.bot}.`);
  const run = async () => {
    const work = think(bot, task.state, seededRandom(randomUUID()), ROOM_BUDGET);
    let slice = work.next();
    for (; !slice.done; slice = work.next()) await setImmediate();
    return slice.value;
  };
  if (!bot.prepare) return run();
  const decided = solving.then(run);
  solving = decided;
  return decided;
}

setPriority(Math.max(BELOW_THE_SERVER, getPriority()));
process.on("disconnect", () => process.exit());
process.on("message", async ({ ticket, task }: BotQuestion) => {
  const answer: BotAnswer = { ticket, command: await decide(task) };
  process.send?.(answer);
});
