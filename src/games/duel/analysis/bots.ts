import type { Bot, Budget } from "../../../analysis/bot.ts";
import { finish } from "../../../analysis/work.ts";
import { pickOne } from "../../../dice/random.ts";
import type { DuelCommand } from "../engine/commands.ts";
import type { Duel } from "../engine/game.ts";
import { ABILITIES } from "../engine/roll.ts";
import type { DuelSettings } from "../engine/settings.ts";
import { type DuelState, duelist, healsLeft, lockLeft, maxHp, opponentOf } from "../engine/state.ts";
import { attackWith, decider, healingSaves, sharpestAttack, soundPlay } from "./instinct.ts";
import { runningHp } from "./odds.ts";
import { bestChoice } from "./solver/scores.ts";
import { solutionFor } from "./solver/solutions.ts";

/** The casual bot stops healing after this many times, so that it never drags a match out. */
const CASUAL_HEALS = 2;
const WITHIN_REACH = 10;

/** Plays as people do: mostly attacks, tries another ability now and then, and heals when in trouble. */
export const casualBot: Bot<Duel> = {
  id: "casual",
  decide(state, random) {
    if (state.phase.type === "ability") return { type: "ability", ability: pickOne(ABILITIES, random) };
    const fighter = decider(state);
    if (healsLeft(state, fighter) > 0 && duelist(state, fighter).healsUsed < CASUAL_HEALS) {
      const hp = runningHp(state, fighter);
      const low = hp > 0 && hp <= maxHp(state, fighter) / 3;
      if (healingSaves(state, fighter) || (low && random(3) === 0)) return { type: "heal" };
    }
    if (runningHp(state, opponentOf(fighter)) <= WITHIN_REACH) return sharpestAttack(state);
    const experiments = lockLeft(state, fighter) === 0 && random(3) === 0;
    return experiments ? attackWith(state, fighter, pickOne(ABILITIES, random)) : { type: "attack" };
  },
};

function bestCommand(state: DuelState, budget: Budget | undefined): DuelCommand | null {
  const solved = finish(solutionFor(state.settings, budget));
  return solved.ok ? bestChoice(solved.value, state).command : null;
}

const healless = new WeakMap<DuelSettings, DuelSettings>();

function withoutHealing(settings: DuelSettings): DuelSettings {
  const changed = healless.get(settings) ?? { ...settings, healLimit: 0 };
  healless.set(settings, changed);
  return changed;
}

/** Never heals, and plays the best attack of a duel in which nobody can. */
export const boldBot: Bot<Duel> = {
  id: "bold",
  prepare: (settings, budget) => solutionFor(withoutHealing(settings), budget),
  decide(state, _random, budget) {
    const [one, other] = state.fighters;
    const fighters = [
      { ...one, healsUsed: 0 },
      { ...other, healsUsed: 0 },
    ] as const;
    return (
      bestCommand({ ...state, settings: withoutHealing(state.settings), fighters }, budget) ?? sharpestAttack(state)
    );
  },
};

/** Best play under the match's own house rules. */
export const perfectBot: Bot<Duel> = {
  id: "perfect",
  prepare: solutionFor,
  decide: (state, _random, budget) => bestCommand(state, budget) ?? soundPlay(state),
};
