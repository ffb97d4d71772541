import type { Bot } from "../../../analysis/bot.ts";
import { pickOne } from "../../../dice/random.ts";
import type { Opposed } from "../engine/game.ts";
import { combatant, standing } from "../engine/state.ts";

/** Picks the target whose HP it likes most, and draws lots among equals. */
const targeting = (id: string, liking: (hp: number) => number): Bot<Opposed> => ({
  id,
  decide(state, random) {
    const targets = standing(state, state.order[state.position]);
    if (targets.length === 1) return { type: "attack", target: targets[0] };
    const likings = targets.map((target) => liking(combatant(state, target).hp));
    const most = Math.max(...likings);
    return {
      type: "attack",
      target: pickOne(
        targets.filter((_, at) => likings[at] === most),
        random,
      ),
    };
  },
});

export const OPPOSED_BOTS = [
  targeting("finisher", (hp) => -hp),
  targeting("leveller", (hp) => hp),
  targeting("whim", () => 0),
];
