import type { Input } from "../rules/input.ts";
import { itemAt } from "../rules/result.ts";
import type { Game } from "../rules/rule-set.ts";
import type { Match } from "./match.ts";
import type { Entry } from "./record.ts";

export interface EffectiveEntry<G extends Game = Game> extends Entry<G> {
  readonly move: Input<G>;
  /** Its place in the record, so `states[index]` is the state before it. */
  readonly index: number;
}

/** The entries that lead to the state after `count` entries: no rewinds, and nothing that they undid. */
export function effectiveEntries<G extends Game>(
  match: Match<G>,
  count = match.record.entries.length,
): EffectiveEntry<G>[] {
  const effective: EffectiveEntry<G>[] = [];
  for (let index = count - 1; index >= 0; index--) {
    const { move, events, patch } = itemAt(match.record.entries, index);
    if (move.type === "rewind") index = move.to;
    else effective.push({ move, events, patch, index });
  }
  return effective.reverse();
}

/** The entries in effect after `count` entries that a rewind to `to` would undo. */
export function undoneBy<G extends Game>(
  { record: { entries } }: Match<G>,
  to: number,
  count = entries.length,
): EffectiveEntry<G>[] {
  const undone: EffectiveEntry<G>[] = [];
  // Both histories are walked back, the later one first, only as far as where they meet.
  for (let [now, then] = [count, to]; now !== then; ) {
    const index = Math.max(now, then) - 1;
    const { move, events, patch } = itemAt(entries, index);
    const earlier = move.type === "rewind" ? move.to : index;
    if (then > now) then = earlier;
    else {
      if (move.type !== "rewind") undone.push({ move, events, patch, index });
      now = earlier;
    }
  }
  return undone.reverse();
}
