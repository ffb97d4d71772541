import type { Moment, StoryText } from "../../../text/story/story-text.ts";
import type { Tactics } from "../engine/game.ts";
import type { CommandType } from "../engine/model/commands.ts";
import type { TacticsEvent } from "../engine/model/events.ts";

const PRELUDES: readonly CommandType[] = ["begin", "move", "focus-attack", "focus-defense", "mark"];
const ASIDES: readonly CommandType[] = ["end", "push", "resume"];

/** The dice show these rolls, and what they led to has a line of its own. */
const UNSAID: readonly TacticsEvent["type"][] = [
  "turn-began",
  "reaction-rolled",
  "slot-began",
  "slot-ended",
  "trigger-rolled",
  "recovery-checked",
  "recovery-blocked",
  "victim-rolled",
  "exa-checked",
  "hold-ended",
  "accuracy-rolled",
  "grade-rolled",
  "defense-checked",
  "resistance-checked",
];

function isGist(event: TacticsEvent): boolean {
  if (event.type === "evasion-rolled") return !event.hit;
  if (event.type === "activation-rolled") return !event.success;
  return event.type === "exf-checked" ? event.check.success : !UNSAID.includes(event.type);
}

function momentOf(event: TacticsEvent): Moment["kind"] | false {
  if (event.type === "accuracy-rolled") return event.sum.fortune === "critical" && "critical";
  if (event.type === "exf-checked") return event.check.success && "survival";
  return event.type === "fell" && "knockout";
}

export const tacticsStory: StoryText<Tactics> = {
  role: ({ type }) => (PRELUDES.includes(type) ? "prelude" : ASIDES.includes(type) ? "aside" : "deed"),
  isGist,
  moments(event) {
    const kind = momentOf(event);
    return kind && "fighter" in event ? [{ kind, fighter: event.fighter }] : [];
  },
};
