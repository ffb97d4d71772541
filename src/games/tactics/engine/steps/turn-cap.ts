import type { FighterId } from "../../../../rules/rule-set.ts";
import { maxHp } from "../model/fighter.ts";
import type { TacticsOutcome } from "../model/outcome.ts";
import { fighterAt, isStanding, sideOf } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";

export interface HpShare {
  readonly fighters: readonly FighterId[];
  readonly left: number;
  readonly max: number;
}

/** Each side's HP out of its whole maximum. Whoever has fallen or conceded counts with none left. */
export function hpShares(state: TacticsState): HpShare[] {
  const everyone = [...state.fighters.keys()];
  return [...new Set(everyone.map((fighter) => sideOf(state, fighter)))].map((side) => {
    const fighters = everyone.filter((fighter) => sideOf(state, fighter) === side);
    const total = (of: (fighter: FighterId) => number) => fighters.reduce((sum, fighter) => sum + of(fighter), 0);
    return {
      fighters,
      left: total((fighter) => (isStanding(state, fighter) ? fighterAt(state, fighter).hp : 0)),
      max: total((fighter) => maxHp(state, fighter)),
    };
  });
}

export function outcomeAtCap(state: TacticsState): TacticsOutcome {
  const shares = state.settings.capResult === "hp-share" ? hpShares(state) : [];
  // Cross-multiplied, so that equal shares are exactly equal.
  const ahead = shares.find((one) =>
    shares.every((other) => other === one || one.left * other.max > other.left * one.max),
  );
  return { winners: ahead?.fighters ?? [], cause: "turn-cap" };
}
