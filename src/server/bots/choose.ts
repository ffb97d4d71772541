import { randomUUID } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { type Bot, ROOM_BUDGET, think } from "../../analysis/bot.ts";
import { type Random, seededRandom } from "../../dice/random.ts";
import { randomCommand } from "../../rules/random-play.ts";
import { itemAt } from "../../rules/result.ts";
import type { Game, RuleSet } from "../../rules/rule-set.ts";
import type { BotAnswer } from "./task.ts";

/** Solves wait for one another, so that only one is in memory half done. Quick bots run between their slices. */
let solving: Promise<unknown> = Promise.resolve();

function ask(bot: Bot, state: Game["state"], random: Random): Promise<Game["command"]> {
  const run = async () => {
    const work = think(bot, state, random, ROOM_BUDGET);
    let slice = work.next();
    for (; !slice.done; slice = work.next()) await setImmediate();
    return slice.value;
  };
  if (!bot.prepare) return run();
  const decided = solving.then(run, run);
  solving = decided;
  return decided;
}

/**
 * A command that the room will play at once. Nobody can retire a bot, so one that fails must still move, and one that
 * asked for consent could be declined for ever.
 */
export async function choose(
  rules: RuleSet,
  bot: Bot | undefined,
  state: Game["state"],
): Promise<Omit<BotAnswer, "ticket">> {
  const random = seededRandom(randomUUID());
  const { fighter } = itemAt(rules.requests(state), 0);
  const wanted = bot && (await ask(bot, state, random).catch(() => undefined));
  const failed = !wanted || !rules.command(state, fighter, wanted).ok;
  let command = wanted && !failed ? wanted : randomCommand(rules, state, random);
  while (rules.needsConsent?.(state, command)) command = randomCommand(rules, state, random);
  return { command, failed };
}
