import type { FighterId } from "../../../rules/rule-set.ts";
import { combatant, maxHp, type OpposedState, revivalsLeft } from "../engine/state.ts";
import { type Exchange, exchangesOf, revivalChance } from "./outcomes.ts";

/** Exact chances for one attack. */
export interface OpposedOdds {
  readonly hit: number;
  /** Misses count as 0. It is not cut off at the target's HP. */
  readonly meanDamage: number;
  /** That the target comes to HP 0, and that they are then out, after any 復活. */
  readonly downed: number;
  readonly knockout: number;
  /** That the attacker takes 反撃, and is out by it. */
  readonly countered: number;
  readonly counteredOut: number;
}

/** While the defence is awaited, they are those against the attack that was rolled. */
export function attackOdds(state: OpposedState, attacker: FighterId, target: FighterId): OpposedOdds {
  const { settings, phase } = state;
  const exchanges = exchangesOf(settings, phase.type === "defense" ? phase.attack : undefined);
  const mean = (of: (exchange: Exchange) => number | boolean) =>
    exchanges.reduce((sum, exchange) => sum + exchange.chance * Number(of(exchange)), 0);
  const healed = (fighter: FighterId, amount: number) =>
    Math.min(maxHp(state, fighter), combatant(state, fighter).hp + amount);
  const staysDown = (fighter: FighterId) => 1 - (revivalsLeft(state, fighter) > 0 ? revivalChance(settings) : 0);
  const downed = mean(({ hit, damage, defenderHeal }) => hit && damage >= healed(target, defenderHeal));
  return {
    hit: mean(({ hit }) => hit),
    meanDamage: mean(({ hit, damage }) => hit && damage),
    downed,
    knockout: downed * staysDown(target),
    countered: mean(({ hit, damage }) => !hit && damage > 0),
    counteredOut:
      mean(({ hit, damage, attackerHeal }) => !hit && damage >= healed(attacker, attackerHeal)) * staysDown(attacker),
  };
}
