import { type Bot, think } from "../../analysis/bot.ts";
import { type Findings, investigate } from "../../analysis/findings.ts";
import type { Watcher } from "../../analysis/lab.ts";
import type { LabOrder } from "../../analysis/lab-run.ts";
import { findBot } from "../../analysis/rule-analysis.ts";
import type { ResultOf, Work } from "../../analysis/work.ts";
import { seededRandom } from "../../dice/random.ts";
import { ruleSetById } from "../../games/index.ts";
import type { Game } from "../../rules/rule-set.ts";
import { randomHex } from "../ui/random.ts";

// Only plain data crosses to the worker, so rule sets and bots travel as their ids.

function botById(rules: string, id: string): Bot {
  const bot = findBot(ruleSetById(rules), id);
  if (!bot) throw new Error(`There is no bot ${id}.`);
  return bot;
}

function ruleJob({ rules: id, name, input }: { rules: string; name: string; input: unknown }): Work<unknown> {
  const rules = ruleSetById(id);
  const job = rules.analysis.jobs?.[name];
  if (!job) throw new Error(`The rule set ${id} has no job ${name}.`);
  return job(rules, input as never);
}

/** Everything that the worker can be asked for. */
export const JOBS = {
  ruleJob,
  lab: ({ rules, order }: { rules: string; order: LabOrder }, watch: Watcher<Findings>) =>
    investigate(ruleSetById(rules), { ...order, bots: order.bots.map((id) => botById(rules, id)) }, watch),
  decide: ({ rules, bot, state }: { rules: string; bot: string; state: Game["state"] }) =>
    think(botById(rules, bot), state, seededRandom(randomHex(16))),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = ResultOf<ReturnType<(typeof JOBS)[Name]>>;
