import type { FighterId } from "../../../rules/rule-set.ts";
import { currentAbility } from "../engine/action.ts";
import type { DuelCommand } from "../engine/commands.ts";
import { type DuelState, duelist, maxHp, opponentOf } from "../engine/state.ts";
import { chanceThat, expected, greatestDamage, outcomesOf } from "./outcomes.ts";

export type ChoiceOdds =
  | {
      readonly type: "attack";
      readonly hit: number;
      readonly meanDamage: number;
      /** The chance of leaving the opponent at 0, before 凌駕 and any healing that they have yet to roll. */
      readonly knockout: number;
    }
  | {
      readonly type: "heal";
      /** What it restores as things stand, with none counted above the maximum HP. */
      readonly meanHealing: number;
      /** The same after the hardest blow that may still come this turn, since the two are netted. */
      readonly meanIfHit: number;
      /** The chance of being above 0 after the damage taken so far this turn. */
      readonly standing: number;
    };

/** HP with this turn's damage and healing so far, not yet capped at either end. */
export function runningHp(state: DuelState, fighter: FighterId): number {
  const { hp, damage, healing } = duelist(state, fighter);
  return hp - damage + healing;
}

/** The plain odds of a choice's own roll. An opening ability has those of an attack with it. */
export function choiceOdds(state: DuelState, fighter: FighterId, command: DuelCommand): ChoiceOdds {
  const { attack, hit, heal } = outcomesOf(state.settings, fighter);
  if (command.type === "heal") {
    const hp = runningHp(state, fighter);
    const standing = chanceThat(heal, (amount) => hp + amount > 0);
    const restored = (from: number) => expected(heal, (amount) => Math.min(amount, maxHp(state, fighter) - from));
    const blow = state.first === fighter ? greatestDamage(outcomesOf(state.settings, opponentOf(fighter))) : 0;
    const [meanHealing, meanIfHit] = [Math.max(0, restored(hp)), Math.max(0, restored(hp - blow))];
    return { type: "heal", meanHealing, meanIfHit, standing };
  }
  const ability = command.ability ?? currentAbility(state, fighter);
  const damage = attack[ability];
  const targetHp = runningHp(state, opponentOf(fighter));
  return {
    type: "attack",
    hit: hit[ability],
    meanDamage: expected(damage, (amount) => amount),
    knockout: chanceThat(damage, (amount) => amount >= targetHp),
  };
}
