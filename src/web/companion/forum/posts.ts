import { effectiveIndexes, lookBack } from "../../../match/history.ts";
import { play } from "../../../match/match.ts";
import { entryAt, entryCount, type Match, matchAt } from "../../../match/moments.ts";
import { type Passage, roleplayOf } from "../../../match/roleplay.ts";
import { unwrap } from "../../../rules/result.ts";
import type { ComposedPost } from "../../../text/forum/compose.ts";
import { lastPostStart } from "../../../text/post.ts";
import { type CopiedPost, type Session, stepped } from "../session.ts";

/** The start that the player chose, unless that entry has since been undone. */
export const standingStart = (match: Match, from: number | undefined): number | undefined =>
  from === 0 || (from !== undefined && [...effectiveIndexes(match)].includes(from)) ? from : undefined;

/** Where the next post starts. Of a match that came under way, what the poster last declared is taken as posted. */
export function unpostedFrom({ match, posts, arrivedWith, poster }: Session): number {
  const last = posts.at(-1);
  if (last) return last.to;
  if (poster === null) return lastPostStart(matchAt(match, arrivedWith));
  let settled = false;
  for (const { move, index } of lookBack(match, arrivedWith)) {
    if (move.type !== "command" || move.fighter !== poster) settled = true;
    else if (settled) return index + 1;
  }
  return 0;
}

/** Where the last post starts, if the player chose that. */
export const chosenStartOf = (session: Session, last: CopiedPost): number | undefined =>
  last.from === unpostedFrom({ ...session, posts: session.posts.slice(0, -1) }) ? undefined : last.from;

/** `match` is the session's, played on by what the post says. */
export function withPostCopied(session: Session, match: Match, from: number, texts: ComposedPost): Session {
  const post = { ...texts, from, written: entryCount(session.match), to: entryCount(match) };
  return { ...(post.to > post.written ? stepped(session, match) : session), posts: [...session.posts, post] };
}

/** How far play has come, in entries. Editing role-play takes it no further. */
export function playedCount(match: Match): number {
  for (let count = entryCount(match); count > 0; count--) {
    const { move } = entryAt(match, count - 1);
    if (move.type !== "roleplay" || move.replaces === undefined) return count;
  }
  return 0;
}

/** The role-play that a post had, as it reads now. */
export const passageIn = (match: Match, { written, to }: CopiedPost): Passage | undefined =>
  roleplayOf(match).find(({ index }) => written <= index && index < to);

export const roleplayIn = (match: Match, post: CopiedPost): string => passageIn(match, post)?.text ?? "";

/** The last post, while nothing has followed it. It may not be up yet, so it can still be rewritten. */
export function postJustCopied({ match, posts }: Session): CopiedPost | undefined {
  const last = posts.at(-1);
  return last && playedCount(match) <= last.to && last.to <= entryCount(match) ? last : undefined;
}

/** The session as it was while `post` was being written, and the role-play that it had. */
export function withPostTakenBack(session: Session, post: CopiedPost): { session: Session; roleplay: string } {
  const posts = session.posts.slice(0, -1);
  if (post.written === post.to) return { session: { ...session, posts }, roleplay: "" };
  const match = unwrap(play(session.match, { type: "rewind", to: post.written }));
  return {
    session: { ...session, posts, match, past: session.past.slice(0, -1) },
    roleplay: roleplayIn(session.match, post),
  };
}
