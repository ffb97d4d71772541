import { type EventTerms, eventTermsSchema } from "../../../event/terms.ts";
import type { Game } from "../../../rules/rule-set.ts";
import { withoutStart } from "../../../rules/start.ts";
import { bilingual, type Language } from "../../../text/language.ts";
import type { RuleScreens } from "../../match/screens.ts";

type Settings = Game["settings"];

/** `device` is an event of forum matches with no server. */
export type Place = EventTerms["venue"] | "device";

/** A half-made event. Every format's numbers are kept, so that a look at another format loses none. */
export interface EventDraft
  extends Pick<EventTerms, "name" | "description" | "rules" | "draw" | "points" | "admission" | "capacity"> {
  readonly format: EventTerms["format"]["type"];
  readonly thirdPlace: boolean;
  readonly groups: number;
  readonly advance: number;
  readonly place: Place;
  readonly play: Omit<EventTerms["match"], "settings">;
}

export function initialDraft(rules: string, place: Place): EventDraft {
  const given = { name: "-", rules, match: { settings: {} }, format: { type: "knockout" } };
  const { match, format, venue: _venue, ...usual } = eventTermsSchema.parse(given);
  const { settings: _settings, ...play } = match;
  return { ...usual, name: "", format: format.type, thirdPlace: false, groups: 2, advance: 2, place, play };
}

export function termsOf(draft: EventDraft, settings: Settings): EventTerms {
  const { format: type, thirdPlace, groups, advance, place, play, ...terms } = draft;
  return {
    ...terms,
    name: terms.name.trim(),
    match: { ...play, settings: withoutStart(settings) },
    format:
      type === "groups" ? { type, groups, advance, thirdPlace } : type === "knockout" ? { type, thirdPlace } : { type },
    venue: place === "rooms" ? "rooms" : "forum",
  };
}

const STAND_INS = bilingual(["1人目", "2人目"], ["Fighter 1", "Fighter 2"]);

/** The rule set's usual settings, around the two stand-ins whose places the entrants take. */
export function initialSettings(screens: RuleScreens, language: Language): Settings {
  const { settings } = screens.initialLineup(language);
  const fighters = STAND_INS[language].flatMap((name, seat) => {
    const fighter = settings.fighters[seat];
    return fighter ? { ...fighter, name } : [];
  });
  return { ...settings, fighters };
}

const hpOf = ({ fighters }: Settings): unknown[] => fighters.map((fighter) => ("hp" in fighter ? fighter.hp : null));

const isUneven = (amounts: unknown): boolean =>
  Array.isArray(amounts) && amounts.length === 2 && typeof amounts[0] === "number" && amounts[0] !== amounts[1];

/** Whether the two stand-ins differ in HP, or in a setting that has a number for each of them. */
export const hasHandicap = (settings: Settings): boolean => [hpOf(settings), ...Object.values(settings)].some(isUneven);

/** Nobody chooses their place in a pairing, so an HP typed for one stand-in goes for both. */
export function withEvenHp(before: Settings, after: Settings): Settings {
  const [hp, ...more] = hpOf(after).filter((own, seat) => own !== hpOf(before)[seat]);
  if (typeof hp !== "number" || more.length > 0) return after;
  return { ...after, fighters: after.fighters.map((fighter) => ({ ...fighter, hp })) };
}
