import type { FighterId, Game, RuleSet } from "../rules/rule-set.ts";

/**
 * Counts the posts that a match would take in a forum, where a post carries one roll. A fighter's decisions go in
 * with their next roll, or make one post if somebody else is next. What needs nobody takes none.
 */
export function postCounter<G extends Game>(rules: RuleSet<G>) {
  let posts = 0;
  /** Whose post has no roll yet. */
  let writer: FighterId | null = null;
  return {
    /** Call it for each request, before it is answered. */
    note(state: G["state"], request: G["request"]): void {
      if (request.type === "roll" ? request.moot : rules.forced?.(state)) return;
      if (writer !== request.fighter) posts++;
      writer = request.type === "roll" ? null : request.fighter;
    },
    count: (): number => posts,
  };
}
