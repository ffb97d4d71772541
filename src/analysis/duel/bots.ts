import { pickOne } from "../../dice/random.ts";
import type { Duel } from "../../duel/game.ts";
import { ABILITIES } from "../../duel/roll.ts";
import { duelist, healsLeft, lockLeft, maxHp, opponentOf } from "../../duel/state.ts";
import type { Bot } from "../bot.ts";
import { attackWith, decider, healingSaves, sharpestAttack } from "./instinct.ts";
import { runningHp } from "./odds.ts";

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
