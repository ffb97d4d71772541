import { boldBot, casualBot, perfectBot } from "../games/duel/analysis/bots.ts";
import { charger, randomBot } from "../games/tactics/analysis/bots/baselines.ts";
import { tactician } from "../games/tactics/analysis/bots/tactician.ts";
import type { Game, RuleSet } from "../rules/rule-set.ts";
import type { Bot } from "./bot.ts";

/** By rule set. The first of each is its default. */
const BOTS: Readonly<Record<string, readonly Bot[]>> = {
  duel: [casualBot, boldBot, perfectBot],
  tactics: [tactician, charger, randomBot],
};

export const botsFor = <G extends Game>(rules: RuleSet<G>): readonly Bot<G>[] => (BOTS[rules.id] ?? []) as Bot<G>[];

/** The rule set's default bot, unless an id is given. */
export const findBot = <G extends Game>(rules: RuleSet<G>, id?: string): Bot<G> | undefined =>
  botsFor(rules).find((bot) => id === undefined || bot.id === id);
