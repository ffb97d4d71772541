import { compareCopies } from "../../../match/copies/compare.ts";
import type { Match } from "../../../match/match.ts";
import type { MatchTag } from "../../../match/tag.ts";
import { newSession, playUnasked, type Session, stepped } from "../session.ts";
import { looksAfterArrival, looksOf } from "../session-tag.ts";

/** A match that has come in a link or a file. */
export interface Arrived extends MatchTag {
  readonly match: Match;
}

/** Takes in what has arrived as one step, which undo takes back. The record only grows, so copied posts still fit it. */
export function updatedBy(session: Session, arrived: Arrived): Session {
  const { updated } = compareCopies(session.match, arrived.match);
  const tagged = {
    ...session,
    identity: arrived.identity ?? session.identity,
    looks: looksAfterArrival(session, arrived),
  };
  return updated ? stepped(tagged, playUnasked(updated, session)) : tagged;
}

/** A save of its own. Beside a saved copy on the same terms, it is played as that one is. */
export function sessionFor(arrived: Arrived, beside?: Session): Session {
  if (!beside) return newSession(arrived.match, { looks: looksOf(arrived.match, arrived) });
  const session = newSession(arrived.match, { ...beside, looks: looksAfterArrival(beside, arrived) });
  return { ...session, match: playUnasked(session.match, session) };
}
