import { bilingual, type Language } from "../../../../text/language.ts";
import type { LogLine } from "../../../../text/rule-text.ts";
import { OBJECTIVE, type Unit } from "../../engine/model/commands.ts";
import type { DamageCause, TacticsEvent } from "../../engine/model/events.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { type Wording, wording } from "../working.ts";
import type { Said } from "./event-words.ts";
import { EN_EVENTS } from "./events-en.ts";
import { JA_EVENTS } from "./events-ja.ts";
import { reminders } from "./reminders.ts";

const EVENTS = bilingual(JA_EVENTS, EN_EVENTS);

/** How much each event matters to a post, and the section of the rules page that it follows from. */
const PLACES: Record<TacticsEvent["type"], readonly [LogLine["kind"], section: string]> = {
  "turn-began": ["heading", "turn"],
  "reaction-rolled": ["result", "turn"],
  "order-settled": ["result", "turn"],
  placed: ["result", "procedure"],
  waited: ["result", "turn"],
  "slot-began": ["detail", "turn"],
  "slot-ended": ["detail", "turn"],
  "trigger-rolled": ["result", "statuses"],
  "recovery-checked": ["detail", "statuses"],
  "recovery-blocked": ["detail", "statuses"],
  "victim-rolled": ["detail", "statuses"],
  "actions-lost": ["result", "statuses"],
  "exa-checked": ["detail", "turn"],
  moved: ["result", "movement"],
  "stance-taken": ["result", "actions"],
  held: ["result", "holds"],
  "hold-ended": ["detail", "holds"],
  covering: ["result", "cover"],
  "charge-began": ["result", "skills"],
  "charge-lost": ["result", "skills"],
  "attack-declared": ["result", "areas"],
  "skill-declared": ["result", "skills"],
  "accuracy-rolled": ["result", "attack"],
  covered: ["result", "cover"],
  "evasion-rolled": ["result", "attack"],
  "grade-rolled": ["result", "attack"],
  "defense-checked": ["detail", "attack"],
  damaged: ["result", "attack"],
  "exf-checked": ["result", "attack"],
  fell: ["result", "attack"],
  "resistance-checked": ["detail", "attack"],
  "status-inflicted": ["result", "statuses"],
  "status-prevented": ["detail", "statuses"],
  "status-ended": ["result", "statuses"],
  "ap-lost": ["result", "statuses"],
  "ap-struck": ["result", "later-words"],
  pushed: ["result", "push"],
  dropped: ["result", "storm"],
  "activation-rolled": ["result", "skills"],
  restored: ["result", "skills"],
  buffed: ["result", "skills"],
  "buff-ended": ["result", "skills"],
  "objective-placed": ["result", "defense"],
  "objective-destroyed": ["result", "defense"],
  "zone-grew": ["result", "storm"],
  adjusted: ["result", "adjustments"],
  conceded: ["result", "victory"],
  ended: ["outcome", "victory"],
};

const DAMAGE_SECTIONS: Record<DamageCause["type"], string> = {
  attack: "attack",
  status: "statuses",
  recoil: "skills",
  reflection: "traits",
  field: "storm",
};

function sectionOf(event: TacticsEvent): string {
  if (event.type === "restored" && event.cause.type === "trait") return "traits";
  if (event.type === "restored" && event.cause.type === "drain") return "later-words";
  if (event.type === "evasion-rolled" && event.verdict === "sure-hit") return "later-words";
  if ("status" in event && event.status === "rage") return "rage";
  if (event.type !== "damaged") return PLACES[event.type][1];
  return event.cause.type === "field" && event.cause.effect === "drowning" ? "sea" : DAMAGE_SECTIONS[event.cause.type];
}

function subjectOf(event: TacticsEvent): number | undefined {
  if ("fighter" in event) return event.fighter;
  const unit = "unit" in event ? event.unit : "defender" in event ? event.defender : undefined;
  return unit === OBJECTIVE ? undefined : unit;
}

/** Whose passives may matter from here on. */
const remindedBy = (event: TacticsEvent): readonly Unit[] =>
  event.type === "attack-declared"
    ? event.targets
    : event.type === "slot-began" || event.type === "covered"
      ? [event.fighter]
      : [];

export function describeEvent(event: TacticsEvent, state: TacticsState, language: Language): LogLine | null {
  const say = EVENTS[language][event.type] as (event: TacticsEvent, words: Wording) => Said;
  const said = say(event, wording(state, language));
  if (said === null) return null;
  const [words, working] = typeof said === "string" ? [said] : said;
  const text = [words, ...reminders(state, remindedBy(event), language)].join(" ");
  const kind = event.type === "exa-checked" && event.check.success ? "result" : PLACES[event.type][0];
  return { kind, text, working: working || undefined, fighter: subjectOf(event), rule: sectionOf(event) };
}
