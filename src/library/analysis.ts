import * as z from "zod";
import type { Bot } from "../analysis/bot.ts";
import * as lab from "../analysis/lab.ts";
import { botsFor, findBot as findOwnBot } from "../analysis/rule-analysis.ts";
import * as works from "../analysis/work.ts";
import type { Game, RuleSet } from "../rules/rule-set.ts";
import { isRoll } from "../rules/step.ts";
import { budgetSchema, limitSchema, notA, orThrow, required, textSchema, throwRefusal } from "./arguments.ts";
import { requiredRandom, seedSchema } from "./dice.ts";
import { checkedRules, checkedState } from "./recognize.ts";

export const finish: typeof works.finish = (work) =>
  typeof work?.next === "function" ? works.finish(work) : throwRefusal(notA("work", "a Work, as simulate gives"));

function checkingArguments<G extends Game>(rules: RuleSet<G>, bot: Bot<G>): Bot<G> {
  const budgetOf = (budget: unknown) => required("budget", budgetSchema, budget);
  const prepare = bot.prepare?.bind(bot);
  return {
    id: bot.id,
    ...(prepare && {
      prepare: (settings, budget) => prepare(required("settings", rules.settingsSchema, settings), budgetOf(budget)),
    }),
    decide(state, random, budget) {
      const awaited = rules.requests(orThrow(checkedState(rules, state)));
      if (awaited.every(isRoll)) throwRefusal(notA("state", "a state that waits for a decision"));
      return bot.decide(state, requiredRandom(random), budgetOf(budget));
    },
  };
}

/** Each of a rule set's own bots as programs get it. The lab plays the bot itself, without the checks. */
const handedOut = new WeakMap<object, unknown>();

export const findBot: typeof findOwnBot = <G extends Game>(rules: RuleSet<G>, id?: string) => {
  const bot = findOwnBot(orThrow(checkedRules(rules)), required("id", textSchema.optional(), id));
  if (bot && !handedOut.has(bot)) handedOut.set(bot, checkingArguments(rules, bot));
  return bot && (handedOut.get(bot) as Bot<G>);
};

/** A program's own bot may give anything as its command. */
function trusted<G extends Game>(rules: RuleSet<G>, bot: Bot<G>): Bot<G> {
  return (
    botsFor(rules).find((own) => handedOut.get(own) === bot) ?? {
      id: bot.id,
      prepare: bot.prepare?.bind(bot),
      decide: (state, random, budget) => required("command", rules.commandSchema, bot.decide(state, random, budget)),
    }
  );
}

const isBot = (value: unknown): boolean => {
  const { decide, prepare = decide } = Object(value);
  return typeof decide === "function" && typeof prepare === "function";
};

const experimentSchema = <G extends Game>(rules: RuleSet<G>) =>
  z.object({
    settings: rules.settingsSchema as z.ZodType<G["settings"]>,
    bots: z.array(z.custom<Bot<G>>(isBot, "expected a bot, such as findBot gives")).min(1).optional(),
    seed: seedSchema.transform(String).default(""),
    matches: limitSchema.optional(),
    maxTurns: limitSchema.optional(),
    totalTurns: limitSchema.optional(),
    budget: budgetSchema,
  } satisfies Record<keyof lab.Experiment, unknown>);

export function simulate<G extends Game>(
  rules: RuleSet<G>,
  experiment: Partial<Omit<lab.Experiment<G>, "settings">> & { readonly settings: G["setup"] | G["settings"] },
): works.Work<lab.LabReport> {
  const { bots, ...read } = required("experiment", experimentSchema(orThrow(checkedRules(rules))), experiment);
  const players = new Map(bots?.map((bot) => [bot, trusted(rules, bot)]));
  return lab.simulate(rules, {
    ...read,
    bots: bots?.flatMap((bot) => players.get(bot) ?? []) ?? botsFor(rules).slice(0, 1),
  } as lab.Experiment<G>);
}
