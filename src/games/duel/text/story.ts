import type { Moment, StoryText } from "../../../text/story/story-text.ts";
import type { Duel, DuelEvent } from "../engine/game.ts";

const UNSAID: readonly DuelEvent["type"][] = ["turn-began", "hp-settled", "initiative-rolled"];

function momentOf(event: DuelEvent): Moment["kind"] | false {
  if (event.type === "attacked") return event.strike.critical && "critical";
  if (event.type === "healed") return event.healing.critical && "critical";
  if (event.type === "survival-rolled") return event.survived ? "survival" : "knockout";
  return event.type === "survival-unavailable" && "knockout";
}

export const duelStory: StoryText<Duel> = {
  momentNames: { ja: { survival: "凌駕" }, en: {} },
  role: () => "deed",
  isGist: ({ type }) => !UNSAID.includes(type),
  moments(event) {
    const kind = momentOf(event);
    return kind && "fighter" in event ? [{ kind, fighter: event.fighter }] : [];
  },
  diceColours: ["red", "blue"],
  decidingBlow(events, { outcome }) {
    if (outcome?.cause !== "knockout") return [];
    const lost = (fighter: number) => outcome.winners.length > 0 && !outcome.winners.includes(fighter);
    return events.filter((event) => event.type === "attacked" && event.strike.hit && !lost(event.fighter));
  },
};
