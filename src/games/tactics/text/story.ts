import type { Moment, StoryText } from "../../../text/story/story-text.ts";
import type { Tactics } from "../engine/game.ts";
import type { CommandType } from "../engine/model/commands.ts";
import type { TacticsEvent } from "../engine/model/events.ts";
import type { TacticsState } from "../engine/model/state.ts";
import { pictureBoard } from "./board-picture.ts";
import { fieldName } from "./field-names.ts";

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

function decidingBlow(events: readonly TacticsEvent[], { outcome }: TacticsState): TacticsEvent[] {
  if (outcome?.cause !== "knockout" && outcome?.cause !== "objective") return [];
  const at = events.findLastIndex(
    (event) => event.type === "damaged" && event.hp === 0 && !outcome.winners.some((winner) => winner === event.unit),
  );
  const blow = events[at];
  if (blow?.type !== "damaged") return [];
  const attack = events.slice(0, at).findLast(({ type }) => type === "attack-declared");
  return attack && blow.cause.type === "attack" ? [attack, blow] : [blow];
}

export const tacticsStory: StoryText<Tactics> = {
  role: ({ type }) => (PRELUDES.includes(type) ? "prelude" : ASIDES.includes(type) ? "aside" : "deed"),
  isGist,
  moments(event) {
    const kind = momentOf(event);
    return kind && "fighter" in event ? [{ kind, fighter: event.fighter }] : [];
  },
  stage: ({ stage, field }, language) => [stage, fieldName(field, language)].filter(Boolean).join(" · "),
  board: pictureBoard,
  decidingBlow,
};
