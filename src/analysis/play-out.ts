import { type Random, rollDice } from "../dice/random.ts";
import type { Input } from "../rules/input.ts";
import { itemAt, unwrap } from "../rules/result.ts";
import type { DecisionRequest, Game, RuleSet } from "../rules/rule-set.ts";
import { answerRoll, isRoll, step } from "../rules/step.ts";

export type Player<G extends Game> = (state: G["state"], request: DecisionRequest) => G["command"];

/** Plays the rest of this turn through the referee, keeping no record. */
export function playTurn<G extends Game>(
  rules: RuleSet<G>,
  from: G["state"],
  player: Player<G>,
  random: Random,
): G["state"] {
  let state = from;
  while (!state.outcome && state.turn === from.turn) {
    const request = itemAt(rules.requests(state), 0);
    const input: Input<G> = isRoll(request)
      ? answerRoll(request, rollDice(request.shape, random))
      : { type: "command", fighter: request.fighter, command: player(state, request as DecisionRequest) };
    state = unwrap(step(rules, state, input)).state;
  }
  return state;
}
