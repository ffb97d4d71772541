import type { Random } from "../dice/random.ts";
import type { Game } from "../rules/rule-set.ts";
import type { Work } from "./work.ts";

/** A limit on solving. It counts positions, not time, so that a result is the same on every machine. */
export interface Budget {
  /** Each position takes 8 bytes. The standard duel has 99,225. */
  readonly positions: number;
}

/** For a player's own device. */
export const LOCAL_BUDGET: Budget = { positions: 8_000_000 };

/** For a server, which many rooms share. */
export const ROOM_BUDGET: Budget = { positions: 2_000_000 };

/** A player for any seat. It sees the state, as a person does, and no dice to come. */
export interface Bot<G extends Game = Game> {
  /** Stored in saved matches and rooms, so it never changes. */
  readonly id: string;
  /**
   * Does in slices the heavy work that `decide` would otherwise do at once. It costs nothing the second time.
   * If that work can't be done within the budget, it is not `ok`, and the bot plays by rules of thumb.
   */
  prepare?(settings: G["settings"], budget?: Budget): Work<{ readonly ok: boolean }>;
  /** A legal command for the open decision. The same state, random stream and budget give the same command. */
  decide(state: G["state"], random: Random, budget?: Budget): G["command"];
}

/** A bot's decision, as work that can be paused and cancelled. */
export function* think<G extends Game>(
  bot: Bot<G>,
  state: G["state"],
  random: Random,
  budget?: Budget,
): Work<G["command"]> {
  if (bot.prepare) yield* bot.prepare(state.settings, budget);
  return bot.decide(state, random, budget);
}
