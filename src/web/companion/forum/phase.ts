import { stateAt } from "../../../match/moments.ts";
import { pendingRequests } from "../../../match/requests.ts";
import { isAdjusting } from "../../../rules/input.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import { isRoll } from "../../../rules/step.ts";
import { undeclaredEntries } from "../../../text/forum/compose.ts";
import { newsSince } from "../../../text/forum/news.ts";
import type { Session } from "../session.ts";
import { unpostedFrom } from "./posts.ts";

/**
 * What a player beside a forum does next: `write` a post, type the `die` that the forum gave it, `act` on the stage,
 * or bring back the other side's `answer`.
 */
export type ForumPhase = "write" | "die" | "act" | "answer" | "over";

/** `choosesInPost` says whether the rule set's decisions are made in the post itself, and not on the stage. */
export function phaseOf(session: Session, me: FighterId, choosesInPost: boolean): ForumPhase {
  const { match, posts } = session;
  const since = unpostedFrom(session);
  const { fresh } = newsSince(match, since);
  if (match.state.outcome) return fresh.length > 0 ? "write" : "over";
  const mine = pendingRequests(match).find(({ fighter }) => fighter === me);
  const played = fresh.filter(({ move }) => !isAdjusting(move));
  if (!mine) return undeclaredEntries(match, played, me).length > 0 ? "write" : "answer";
  if (!isRoll(mine)) return choosesInPost ? "write" : "act";
  const askedFor =
    posts.length > 0 &&
    match.rules.requests(stateAt(match, since)).some(({ fighter, kind }) => fighter === me && kind === mine.kind);
  const movedSince = fresh.some(({ move }) => (move.type === "roll" || move.type === "command") && move.fighter === me);
  return askedFor && !movedSince ? "die" : "write";
}
