import type { Match } from "../match/match.ts";
import { placesIn } from "../match/places.ts";
import { pendingRequests } from "../match/requests.ts";
import { roleplayOf } from "../match/roleplay.ts";
import { type FighterSummary, nameOf, textOf } from "./rule-text.ts";

/** What `mogisen referee --json` prints. Each rule set adds fields of its own. */
export interface MatchSummary {
  readonly rules: string;
  readonly turn: number;
  readonly finished: boolean;
  readonly winners: readonly string[];
  readonly next: string | null;
  readonly fighters: readonly (FighterSummary & { readonly place: number | null })[];
  /** Present if there is any. */
  readonly roleplay?: readonly { readonly name: string; readonly text: string }[];
}

export function summarize(match: Match): MatchSummary {
  const { rules, state } = match;
  const [request] = pendingRequests(match);
  const roleplay = roleplayOf(match).map(({ fighter, text }) => ({ name: nameOf(state, fighter), text }));
  const [own, places] = [textOf(rules).summary(state), placesIn(match)];
  return {
    rules: rules.id,
    turn: state.turn,
    finished: state.outcome !== null,
    winners: (state.outcome?.winners ?? []).map((fighter) => nameOf(state, fighter)),
    next: request ? nameOf(state, request.fighter) : null,
    ...own,
    fighters: own.fighters.map((fighter, id) => ({ ...fighter, place: places?.[id] ?? null })),
    ...(roleplay.length > 0 && { roleplay }),
  };
}
