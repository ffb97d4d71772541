import type { FighterId } from "../../../../rules/rule-set.ts";
import { areAllies, standingFighters } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { type HpShare, hpShares } from "../../engine/steps/turn-cap.ts";
import { punchOf } from "./worth.ts";

/** The turns that are left, this one included, if the shares of HP then decide the match. */
export const turnsToVerdict = ({ settings: { capResult, turnCap }, turn }: TacticsState): number =>
  capResult === "hp-share" && turnCap && turnCap >= turn ? turnCap - turn + 1 : Infinity;

/** The share of their punch by which a turn moves the lead. */
const SWING = 0.5;
/** A verdict further off than this counts for less and less. */
const HORIZON = 3;

const shareOf = ({ left, max }: HpShare): number => left / max;

/**
 * From -1 to 1, how surely the fighter's side would lose or win at the turn cap if nothing changed, against what the
 * turns that are left could change. It is 0 where the cap decides nothing.
 */
export function leadOf(state: TacticsState, fighter: FighterId): number {
  const turns = turnsToVerdict(state);
  if (turns === Infinity) return 0;
  const shares = hpShares(state);
  const own = shares.find(({ fighters }) => fighters.includes(fighter));
  const [rival] = shares.filter((side) => side !== own).sort((one, other) => shareOf(other) - shareOf(one));
  if (!own || !rival) return 0;
  const gap = shareOf(own) - shareOf(rival);
  const chasers = standingFighters(state).filter((each) => areAllies(state, fighter, each) === gap < 0);
  const pace = chasers.reduce((sum, each) => sum + punchOf(state, each), 0) / (gap < 0 ? rival : own).max;
  return Math.min(1, HORIZON / turns) * Math.tanh(gap / (SWING * pace * Math.sqrt(turns) + Number.EPSILON));
}
