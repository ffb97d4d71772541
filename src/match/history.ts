import type { Input } from "../rules/input.ts";
import type { Game } from "../rules/rule-set.ts";
import { entryAt, entryCount, type Match } from "./moments.ts";
import { type Entry, isInput } from "./record.ts";

export interface EffectiveEntry<G extends Game = Game> extends Entry<G> {
  readonly move: Input<G>;
  /** Its place in the record, so `states[index]` is the state before it. */
  readonly index: number;
}

/** The entries that lead to the state after `count` entries, the latest first: no rewind, and nothing that one undid. */
export function* effectiveIndexes(match: Match, count = entryCount(match)): Generator<number> {
  for (let index = count - 1; index >= 0; index--) {
    const { move } = entryAt(match, index);
    if (move.type === "rewind") index = move.to;
    else yield index;
  }
}

/** The inputs among those entries. */
export function* lookBack<G extends Game>(match: Match<G>, count?: number): Generator<EffectiveEntry<G>> {
  for (const index of effectiveIndexes(match, count)) {
    const { move, events, patch } = entryAt(match, index);
    if (isInput(move)) yield { move, events, patch, index };
  }
}

/** The same entries as `lookBack` gives, in the order played. */
export const effectiveEntries = <G extends Game>(match: Match<G>, count?: number): EffectiveEntry<G>[] =>
  [...lookBack(match, count)].reverse();

/** The entries in effect after `count` entries that a rewind to `to` would undo. */
export function undoneBy<G extends Game>(match: Match<G>, to: number, count = entryCount(match)): EffectiveEntry<G>[] {
  const undone: EffectiveEntry<G>[] = [];
  // Both histories are walked back, the later one first, only as far as where they meet.
  for (let [now, then] = [count, to]; now !== then; ) {
    const index = Math.max(now, then) - 1;
    const { move, events, patch } = entryAt(match, index);
    const earlier = move.type === "rewind" ? move.to : index;
    if (then > now) then = earlier;
    else {
      if (isInput(move)) undone.push({ move, events, patch, index });
      now = earlier;
    }
  }
  return undone.reverse();
}
