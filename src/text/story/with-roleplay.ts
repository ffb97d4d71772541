import { effectiveIndexes } from "../../match/history.ts";
import { entriesFrom, entryCount, type Match, matchAt, withEntry } from "../../match/moments.ts";
import { passagesIn, written } from "../../match/roleplay.ts";
import { itemAt } from "../../rules/result.ts";
import type { StoryPost } from "./scenes.ts";
import type { StorySource } from "./story.ts";

/** A room's match with its RP thread written into the record, as a match outside a room has it. No rule runs. */
export function withRoleplay({ match, posts = [] }: Pick<StorySource, "match" | "posts">): Match {
  const entries = entriesFrom(match, 0);
  const effective = new Set([...effectiveIndexes(match), entries.length]);
  const ahead = new Map<number, StoryPost[]>();
  for (const post of posts.filter(({ thread }) => thread === "roleplay")) {
    let index = post.after;
    // A rewind in a room spares a post that went with no move, and one in a record would not.
    while (!post.undone && !effective.has(index)) index++;
    ahead.set(index, [...(ahead.get(index) ?? []), post]);
  }
  if (ahead.size === 0) return match;

  let told = matchAt(match, 0);
  const counts: number[] = [];
  for (const [index, entry] of [...entries, undefined].entries()) {
    counts.push(entryCount(told));
    for (const { fighter, text, portrait } of ahead.get(index) ?? []) {
      const moves = fighter === null ? [] : passagesIn(text).map((part) => written({ fighter, text: part, portrait }));
      for (const move of moves) told = withEntry(told, { move, events: [], patch: [] });
    }
    if (!entry) break;
    const { move } = entry;
    told = withEntry(
      told,
      move.type === "rewind" ? { ...entry, move: { ...move, to: itemAt(counts, move.to) } } : entry,
    );
  }
  return told;
}
