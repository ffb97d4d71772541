import { type Random, rollDice } from "../dice/random.ts";
import type { Choice, Game, Request } from "../rules/rule-set.ts";
import { answerRoll, isRoll } from "../rules/step.ts";
import { type Match, play } from "./match.ts";
import { entryAt, entryCount, stateAt } from "./moments.ts";

export const pendingRequests = <G extends Game>(match: Match<G>): readonly G["request"][] =>
  match.rules.requests(match.state);

/** The options for the open decision: its first stage, or the stage after `draft`. */
export const legalChoices = <G extends Game>(match: Match<G>, draft?: G["draft"]): readonly Choice<G>[] =>
  match.rules.choices(match.state, draft);

/**
 * Names one open request for as long as it stays open, and never again. Another fighter's roll, open at the
 * same time, leaves the name as it is, so that two players who answer at once are both accepted.
 */
export function requestId(match: Match, request: Request): string {
  const wasOpenBefore = (index: number) => {
    const { move } = entryAt(match, index);
    if (move.type === "upgrade" || move.type === "roleplay") return true;
    if (move.type !== "roll" || move.fighter === request.fighter) return false;
    const open = match.rules.requests(stateAt(match, index));
    return open.some(({ fighter, kind }) => fighter === request.fighter && kind === request.kind);
  };
  let openedAt = entryCount(match);
  while (openedAt > 0 && wasOpenBefore(openedAt - 1)) openedAt--;
  return `${openedAt}.${request.fighter}`;
}

/** Makes every roll up to the next decision, or the result. */
export function rollPending<G extends Game>(from: Match<G>, random: Random, onDevice?: true): Match<G> {
  let match = from;
  for (;;) {
    const request = pendingRequests(match).find(isRoll);
    const played =
      request &&
      play(match, { ...answerRoll(request, rollDice(request.shape, random)), ...(onDevice && { onDevice }) });
    if (!played?.ok) return match;
    match = played.value;
  }
}
