import { type Random, rollDice } from "../dice/random.ts";
import type { Input } from "../rules/input.ts";
import { unwrap } from "../rules/result.ts";
import type { DecisionRequest, Game, RuleSet } from "../rules/rule-set.ts";
import { answerRoll, isRoll, step } from "../rules/step.ts";

export type Player<G extends Game> = (state: G["state"], request: DecisionRequest) => G["command"];

/** Answers the first open request through the referee, keeping no record. */
export function playNext<G extends Game>(
  rules: RuleSet<G>,
  state: G["state"],
  player: Player<G>,
  random: Random,
  request = rules.requests(state)[0],
): G["state"] {
  if (!request) throw new Error("The match is over.");
  const input: Input<G> = isRoll(request)
    ? answerRoll(request, rollDice(request.shape, random))
    : { type: "command", fighter: request.fighter, command: player(state, request as DecisionRequest) };
  return unwrap(step(rules, state, input)).state;
}

/** Plays on to the result, or to the end of `lastTurn`. */
export function playOut<G extends Game>(
  rules: RuleSet<G>,
  from: G["state"],
  player: Player<G>,
  random: Random,
  lastTurn = Infinity,
): G["state"] {
  let state = from;
  while (!state.outcome && state.turn <= lastTurn) state = playNext(rules, state, player, random);
  return state;
}
