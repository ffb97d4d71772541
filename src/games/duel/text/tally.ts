import type { FighterId } from "../../../rules/rule-set.ts";
import type { DuelEvent } from "../engine/game.ts";
import { settledHp } from "../engine/roll.ts";
import { BOTH, type DuelState, duelist, maxHp } from "../engine/state.ts";

/** What each fighter who was attacked in `events` took, a miss being 0. */
export const damageTaken = (events: readonly DuelEvent[]): [FighterId, number][] =>
  BOTH.flatMap((target) => {
    const strikes = events.flatMap((event) => (event.type === "attacked" && event.fighter !== target ? [event] : []));
    const total = strikes.reduce((sum, { strike }) => sum + strike.damage, 0);
    return strikes.length > 0 ? [[target, total]] : [];
  });

/** Where this turn's results so far would leave a fighter, if that is anywhere new. */
export function hpAfterTurn(state: DuelState, fighter: FighterId): number | undefined {
  const { hp, damage, healing } = duelist(state, fighter);
  const after = settledHp(hp, damage, healing, maxHp(state, fighter));
  return after === hp || state.outcome ? undefined : after;
}

export function hpWorking(event: Extract<DuelEvent, { type: "hp-settled" }>, cap: string): string | undefined {
  const { before, damage, healing, after } = event;
  if (damage === 0 && healing === 0) return undefined;
  const net = before - damage + healing;
  const sum = `${before}${damage ? `-${damage}` : ""}${healing ? `+${healing}` : ""}=${net}`;
  return net > after ? `${sum} → ${cap} ${after}` : sum;
}
