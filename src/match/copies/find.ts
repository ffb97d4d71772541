import { entryAt, type Match } from "../moments.ts";
import { type Comparison, compareCopies, type Relation } from "./compare.ts";

export interface Copy {
  readonly match: Match;
  readonly identity?: string;
}

/** Two matches on the same terms begin with the same two rolls of two ten-sided dice once in 10,000. */
const TELLING_ROLLS = 2;

const CLOSEST_FIRST: readonly Relation[] = ["same", "continues", "older", "diverged"];

/** For copies that share no identity: those from the first release, typed scripts, and matches set up twice. */
function looksLikeOneMatch(saved: Match, arrived: Copy, { shared, relation }: Comparison): boolean {
  const rolls = shared.map((index) => entryAt(saved, index).move).filter((move) => move.type === "roll" && move.dice);
  return rolls.length >= TELLING_ROLLS || (relation === "same" && arrived.identity === undefined);
}

/** The saved copy of the match that has arrived. Of several, it is the one that goes furthest with it. */
export function findCopy<Saved extends Copy>(
  saves: readonly Saved[],
  arrived: Copy,
): { readonly saved: Saved; readonly comparison: Comparison } | undefined {
  const compared = (saved: Saved) => ({ saved, comparison: compareCopies(saved.match, arrived.match) });
  const named = saves.filter(({ identity }) => identity !== undefined && identity === arrived.identity);
  const copies =
    named.length > 0
      ? named.map(compared)
      : saves.map(compared).filter(({ saved, comparison }) => looksLikeOneMatch(saved.match, arrived, comparison));
  const rank = ({ relation }: Comparison) => CLOSEST_FIRST.indexOf(relation);
  return copies.sort(
    ({ comparison: one }, { comparison: other }) => other.shared.length - one.shared.length || rank(one) - rank(other),
  )[0];
}
