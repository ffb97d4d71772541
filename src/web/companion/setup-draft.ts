import type { Lineup } from "../match/screens.ts";
import type { Options } from "./session.ts";

export interface MatchDraft extends Lineup, Options {
  /** The choice of dice that a bot's arrival set aside. */
  readonly typedDiceAmongPeople?: boolean;
}

const hasBot = (bots: Options["bots"]) => bots.some((bot) => bot !== null);

/** A bot has no forum to roll in, so the first one turns to this device's dice, and the last to leave turns back. */
export function withBots(draft: MatchDraft, bots: Options["bots"]): MatchDraft {
  if (hasBot(bots) === hasBot(draft.bots)) return { ...draft, bots };
  const { typedDiceAmongPeople = true, ...rest } = draft;
  return hasBot(bots)
    ? { ...rest, bots, typedDice: false, typedDiceAmongPeople: draft.typedDice }
    : { ...rest, bots, typedDice: typedDiceAmongPeople };
}
