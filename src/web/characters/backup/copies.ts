import { sameJson } from "../../../match/patch.ts";
import type { MatchRecord } from "../../../match/record.ts";

/** A record only grows, undoing included, so one that begins with the whole of another has lost nothing of it. */
const holds = (longer: MatchRecord, shorter: MatchRecord): boolean =>
  longer.rules.id === shorter.rules.id &&
  sameJson(longer.settings, shorter.settings) &&
  shorter.entries.every(({ move }, index) => sameJson(move, longer.entries[index]?.move ?? {}));

export type Placement<Copy> =
  | { readonly fate: "updated"; readonly over: Copy }
  | { readonly fate: "added" | "copied" | "kept" | "same"; readonly over?: undefined };

/** Where a match from a backup goes, given this browser's copies of it. */
export function placeMatch<Copy extends { readonly record: MatchRecord }>(
  copies: readonly Copy[],
  arrived: MatchRecord,
): Placement<Copy> {
  const holding = copies.filter(({ record }) => holds(record, arrived));
  if (holding.length > 0) return { fate: holding.some(({ record }) => holds(arrived, record)) ? "same" : "kept" };
  const over = copies.find(({ record }) => holds(arrived, record));
  return over ? { fate: "updated", over } : { fate: copies.length > 0 ? "copied" : "added" };
}
