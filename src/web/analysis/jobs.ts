import { type Bot, think } from "../../analysis/bot.ts";
import { type Experiment, simulate } from "../../analysis/lab.ts";
import { findBot } from "../../analysis/rule-analysis.ts";
import type { Work } from "../../analysis/work.ts";
import { seededRandom } from "../../dice/random.ts";
import { attackOnlyTable } from "../../games/duel/analysis/attack-only.ts";
import { bestPlayLength, ordinaryLength } from "../../games/duel/analysis/length.ts";
import { analyzeDuel } from "../../games/duel/analysis/position.ts";
import { reviewDuel } from "../../games/duel/analysis/review.ts";
import type { Duel } from "../../games/duel/engine/game.ts";
import { duel } from "../../games/duel/index.ts";
import { findRuleSet } from "../../games/index.ts";
import { openRecord } from "../../match/match.ts";
import type { MatchRecord } from "../../match/record.ts";
import type { Game, RuleSet } from "../../rules/rule-set.ts";
import { randomHex } from "../ui/random.ts";

// Only plain data crosses to the worker, so rule sets and bots travel as their ids.

function rulesById(id: string): RuleSet {
  const rules = findRuleSet(id);
  if (!rules) throw new Error(`There is no rule set ${id}.`);
  return rules;
}

function botById(rules: string, id: string): Bot {
  const bot = findBot(rulesById(rules), id);
  if (!bot) throw new Error(`There is no bot ${id}.`);
  return bot;
}

export interface LabOrder extends Omit<Experiment, "bots"> {
  readonly rules: string;
  readonly bots: readonly string[];
}

/** Everything that the worker can be asked for. */
export const JOBS = {
  position: analyzeDuel,
  review: (record: MatchRecord<Duel>) => reviewDuel(openRecord(duel, record)),
  ordinaryLength,
  bestPlayLength,
  attackOnly: attackOnlyTable,
  lab: ({ rules, bots, ...experiment }: LabOrder) =>
    simulate(rulesById(rules), { ...experiment, bots: bots.map((id) => botById(rules, id)) }),
  decide: ({ rules, bot, state }: { rules: string; bot: string; state: Game["state"] }) =>
    think(botById(rules, bot), state, seededRandom(randomHex(16))),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]> extends Work<infer Value> ? Value : never;
