import type { Input } from "../../../../rules/input.ts";
import type { Trial } from "../../../../web/match/screens.ts";
import { charger } from "../../analysis/bots/baselines.ts";
import type { Tactics } from "../../engine/game.ts";
import { decisionOf } from "../../engine/steps/agenda.ts";

/** In the middle of the standard field, one move from each other's reach. */
const ROW = 4;
const COLUMNS = [3, 6];

export const trial: Trial<Tactics> = {
  // It walks up to the player, who so never has to chase it.
  bot: charger.id,
  prepare(state): Input<Tactics> | undefined {
    const decision = decisionOf(state);
    const column = decision?.kind === "place" ? COLUMNS[decision.fighter] : undefined;
    if (!decision || column === undefined) return undefined;
    const cell = { row: ROW, column, altitude: 0 };
    return { type: "command", fighter: decision.fighter, command: { type: "place", cell } };
  },
};
