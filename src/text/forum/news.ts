import { type EffectiveEntry, undoneBy } from "../../match/history.ts";
import { entryCount, type Match, stateAt } from "../../match/moments.ts";
import type { Game } from "../../rules/rule-set.ts";
import type { Language } from "../language.ts";
import { textOf } from "../rule-text.ts";
import type { Brief } from "./forum-words.ts";

/** How a match differs from what had been posted when it had `since` entries. */
export interface News<G extends Game> {
  /** Posted, and since undone. */
  readonly withdrawn: readonly EffectiveEntry<G>[];
  readonly fresh: readonly EffectiveEntry<G>[];
}

export function briefsOf<G extends Game>(
  match: Match<G>,
  { events, index }: EffectiveEntry<G>,
  language: Language,
): Brief[] {
  const words = textOf(match.rules).forum[language];
  return events.flatMap((event) => words.brief(event, stateAt(match, index + 1)) ?? []);
}

/** A correction plays the later moves again. Those that came out as they had before are no news. */
export function newsSince<G extends Game>(match: Match<G>, since: number): News<G> {
  const keyOf = (entry: EffectiveEntry<G>) =>
    JSON.stringify([stateAt(match, entry.index).turn, entry.move, briefsOf(match, entry, "ja")]);
  const undone = undoneBy(match, entryCount(match), since).map((entry) => ({ entry, key: keyOf(entry) }));
  const fresh = undoneBy(match, since).filter((entry) => {
    const key = undone.length > 0 && keyOf(entry);
    const same = undone.findIndex((each) => each.key === key);
    if (same >= 0) undone.splice(same, 1);
    return same < 0;
  });
  return { withdrawn: undone.map(({ entry }) => entry), fresh };
}
