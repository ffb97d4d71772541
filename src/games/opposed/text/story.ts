import type { Moment, StoryText } from "../../../text/story/story-text.ts";
import { luckOf } from "../engine/exchange.ts";
import type { Opposed, OpposedEvent } from "../engine/game.ts";
import type { OpposedState } from "../engine/state.ts";

const UNSAID: readonly OpposedEvent["type"][] = ["rolled", "initiative-rolled", "turn-began"];

function momentOf(event: OpposedEvent, { settings }: OpposedState): Moment["kind"] | false {
  if (event.type === "revival-rolled") return event.revived && "survival";
  if (event.type !== "judged") return event.type === "fell" && "knockout";
  const { success, damage } = luckOf(settings, "attack", event.attack);
  return event.hit && (success || damage > 0) && "critical";
}

export const opposedStory: StoryText<Opposed> = {
  momentNames: { ja: { survival: "復活" }, en: { survival: "Revival" } },
  role: () => "deed",
  isGist: (event) => (event.type === "judged" ? !event.hit : !UNSAID.includes(event.type)),
  moments(event, state) {
    const kind = momentOf(event, state);
    return kind && "fighter" in event ? [{ kind, fighter: event.fighter }] : [];
  },
  diceColours: ["red", "blue"],
  decidingBlow(events, { outcome }) {
    const from = events.findLastIndex(({ type }) => type === "declared");
    const [declared, ...rest] = events.slice(from);
    const blow = rest.find((event) => event.type === "damaged" && event.hp === 0);
    const isAgreed = rest.some(({ type }) => type === "adjusted");
    return outcome?.cause === "knockout" && declared && blow && !isAgreed ? [declared, blow] : [];
  },
};
