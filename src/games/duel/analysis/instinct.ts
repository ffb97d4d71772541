import type { FighterId } from "../../../rules/rule-set.ts";
import { currentAbility } from "../engine/action.ts";
import type { DuelCommand } from "../engine/commands.ts";
import { ABILITIES, type Ability } from "../engine/roll.ts";
import { type DuelState, healsLeft, lockLeft, opponentOf } from "../engine/state.ts";
import { runningHp } from "./odds.ts";
import { chanceThat, expected, outcomesOf } from "./outcomes.ts";

// Rules of thumb, which need no solving and so work under any house rules.

export function decider({ phase }: DuelState): FighterId {
  if (phase.type !== "ability" && phase.type !== "action") throw new Error("No decision is open.");
  return phase.fighter;
}

export const attackWith = (state: DuelState, fighter: FighterId, ability: Ability): DuelCommand =>
  ability === currentAbility(state, fighter) ? { type: "attack" } : { type: "attack", ability };

/** Damage that is not wasted, with a knockout worth this much more. */
const KNOCKOUT_WORTH = 10;

function sharpestAbility(state: DuelState, fighter: FighterId): Ability {
  const { attack } = outcomesOf(state.settings, fighter);
  const targetHp = runningHp(state, opponentOf(fighter));
  const worth = (ability: Ability) =>
    expected(attack[ability], (damage) => (damage >= targetHp ? targetHp + KNOCKOUT_WORTH : damage));
  return ABILITIES.reduce((best, ability) => (worth(ability) > worth(best) ? ability : best));
}

/** Whether healing is likely to keep up a fighter who would otherwise fall this turn. */
export function healingSaves(state: DuelState, fighter: FighterId): boolean {
  const hp = runningHp(state, fighter);
  if (hp > 0 || healsLeft(state, fighter) <= 0) return false;
  return chanceThat(outcomesOf(state.settings, fighter).heal, (amount) => hp + amount > 0) > 0.5;
}

export function sharpestAttack(state: DuelState): DuelCommand {
  const fighter = decider(state);
  if (state.phase.type === "ability") return { type: "ability", ability: sharpestAbility(state, fighter) };
  return lockLeft(state, fighter) > 0
    ? { type: "attack" }
    : attackWith(state, fighter, sharpestAbility(state, fighter));
}

/** Attacks, unless healing is what keeps it standing. It stands in for best play where that is too large to find. */
export function soundPlay(state: DuelState): DuelCommand {
  const fighter = decider(state);
  const saves = state.phase.type === "action" && healingSaves(state, fighter);
  return saves ? { type: "heal" } : sharpestAttack(state);
}
