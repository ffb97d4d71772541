import { pickOne, type Random, rollDice } from "../dice/random.ts";
import type { Input } from "./input.ts";
import { itemAt } from "./result.ts";
import type { Game, RuleSet } from "./rule-set.ts";
import { answerRoll, isRoll } from "./step.ts";

/** Walks the stages of choice at random, to a legal command. */
export function randomCommand<G extends Game>(rules: RuleSet<G>, state: G["state"], random: Random): G["command"] {
  let choice = pickOne(rules.choices(state), random);
  while (!choice.command || (choice.draft !== undefined && random(2) === 0)) {
    choice = pickOne(rules.choices(state, choice.draft), random);
  }
  return choice.command;
}

/** A random answer to the first open request of an unfinished match. */
export function randomInput<G extends Game>(rules: RuleSet<G>, state: G["state"], random: Random): Input<G> {
  const request = itemAt(rules.requests(state), 0);
  if (isRoll(request)) return answerRoll(request, rollDice(request.shape, random));
  return { type: "command", fighter: request.fighter, command: randomCommand(rules, state, random) };
}
