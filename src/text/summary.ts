import type { Match } from "../match/match.ts";
import { pendingRequests } from "../match/requests.ts";
import { type FighterSummary, nameOf, textOf } from "./rule-text.ts";

/** What `mogisen referee --json` prints. Each rule set adds fields of its own. */
export interface MatchSummary {
  readonly rules: string;
  readonly turn: number;
  readonly finished: boolean;
  readonly winners: readonly string[];
  readonly next: string | null;
  readonly fighters: readonly FighterSummary[];
}

export function summarize(match: Match): MatchSummary {
  const { rules, state } = match;
  const [request] = pendingRequests(match);
  return {
    rules: rules.id,
    turn: state.turn,
    finished: state.outcome !== null,
    winners: (state.outcome?.winners ?? []).map((fighter) => nameOf(state, fighter)),
    next: request ? nameOf(state, request.fighter) : null,
    ...textOf(rules).summary(state),
  };
}
