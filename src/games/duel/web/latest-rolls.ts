import { lookBack } from "../../../match/history.ts";
import type { Match } from "../../../match/moments.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import type { Duel, DuelEvent } from "../engine/game.ts";
import type { Pair } from "../engine/roll.ts";

export interface ShownRoll {
  readonly event: Extract<DuelEvent, { pair: Pair }>;
  readonly index: number;
}

/**
 * A fighter's latest roll, after those of theirs that led up to it with no action of the opponent's between.
 * The second mover also opens the next turn, so showing one roll would hide every other move of a bot's.
 */
export function latestRolls(match: Match<Duel>, fighter: FighterId): ShownRoll[] {
  const rolls: ShownRoll[] = [];
  for (const { events, index } of lookBack(match)) {
    const event = events.find((each) => "pair" in each);
    if (!event) continue;
    const isOwn = event.fighter === fighter;
    const breaksRun = event.type === "initiative-rolled" || (!isOwn && event.type !== "survival-rolled");
    if (breaksRun && rolls.length > 0) break;
    if (isOwn) rolls.unshift({ event, index });
  }
  return rolls;
}
