import type { Bot } from "../../../analysis/bot.ts";
import { pickOne } from "../../../dice/random.ts";
import type { Opposed } from "../engine/game.ts";

/** Picks the target whose HP it likes most, and draws lots among equals. */
const targeting = (id: string, liking: (hp: number) => number): Bot<Opposed> => ({
  id,
  decide(state, random) {
    const attacker = state.order[state.position];
    let best: number[] = [];
    let most = -Infinity;
    for (let target = 0; target < state.fighters.length; target++) {
      const fighter = state.fighters[target];
      if (fighter?.out !== null || target === attacker) continue;
      const liked = liking(fighter.hp);
      if (liked > most) best = [target];
      else if (liked === most) best.push(target);
      most = Math.max(most, liked);
    }
    return { type: "attack", target: best.length === 1 ? best[0] : pickOne(best, random) };
  },
});

export const OPPOSED_BOTS = [
  targeting("finisher", (hp) => -hp),
  targeting("leveller", (hp) => hp),
  targeting("whim", () => 0),
];
