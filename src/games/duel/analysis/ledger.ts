import { entryAt, type Match } from "../../../match/moments.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import type { Duel } from "../engine/game.ts";
import { BOTH } from "../engine/state.ts";
import type { DuelReview, Swing } from "./review.ts";

const RULINGS = ["adjustment", "concession", "draw"] as const;

export type LedgerItem = Readonly<
  { cause: "luck" | "decision"; fighter: FighterId } | { cause: (typeof RULINGS)[number]; fighter: null }
>;

/** How the first listed fighter's expected score got from the start to the end: `opening` and the changes make `closing`. */
export interface Ledger {
  readonly opening: number;
  readonly lines: readonly (LedgerItem & { readonly change: number })[];
  readonly closing: number;
}

const ITEMS: readonly LedgerItem[] = [
  ...(["luck", "decision"] as const).flatMap((cause) => BOTH.map((fighter) => ({ cause, fighter }))),
  ...RULINGS.map((cause) => ({ cause, fighter: null })),
];

const toTenthOfPoint = (score: number): number => Math.round(score * 1000) / 1000 || 0;

function causeOf(match: Match<Duel>, { cause, index }: Swing): LedgerItem["cause"] {
  if (cause !== "ruling") return cause;
  const { type } = entryAt(match, index).move;
  return type === "concede" ? "concession" : type === "draw" ? "draw" : "adjustment";
}

/** Totals an exact review's swings by cause. It rounds the running total, so that the figures add up as printed. */
export function ledgerOf(match: Match<Duel>, { curve, swings }: DuelReview): Ledger {
  const opening = curve[0]?.score.value ?? 0;
  let total = opening;
  const lines = ITEMS.flatMap((item) => {
    const own = swings.filter((swing) => causeOf(match, swing) === item.cause && swing.fighter === item.fighter);
    if (item.fighter === null && own.length === 0) return [];
    const before = total;
    for (const { change } of own) total += change;
    return { ...item, change: toTenthOfPoint(total) - toTenthOfPoint(before) };
  });
  return { opening: toTenthOfPoint(opening), lines, closing: toTenthOfPoint(total) };
}
