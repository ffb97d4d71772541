import { currentSettings } from "../match/match.ts";
import { sameJson } from "../match/patch.ts";
import { itemAt } from "../rules/result.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import type { Fact, FactOf } from "./entries.ts";
import type { RoomState } from "./room.ts";
import { SHARED_FIGHTER_FIELDS, type Terms } from "./terms.ts";

type TermsSet = FactOf<"terms-set">;
type Fighter = Terms["settings"]["fighters"][number];

/** Up to this many characters of unchanged sheets are stored again, since programs read whole terms from one fact. */
const MOST_REPEATED = 20_000;

export const fieldsOf = (fighter: object, shared: boolean): object =>
  Object.fromEntries(Object.entries(fighter).filter(([field]) => SHARED_FIGHTER_FIELDS.includes(field) === shared));

export const sameSheet = (one: Fighter, other: Fighter): boolean =>
  sameJson(fieldsOf(one, false), fieldsOf(other, false));

const withFighters = (terms: Terms, fighters: readonly Fighter[]): Terms => ({
  ...terms,
  settings: { ...terms.settings, fighters },
});

/** The same change, without the sheets that it leaves as they are. */
export function abridged(room: RoomState, fact: TermsSet): TermsSet {
  const { fighters } = fact.terms.settings;
  const unchanged = fact.seats.flatMap((from, seat) => {
    if (from === null) return [];
    const same =
      fact.seat === null
        ? sameSheet(itemAt(room.terms.settings.fighters, from), itemAt(fighters, seat))
        : seat !== fact.seat;
    return same ? [seat] : [];
  });
  if (JSON.stringify(unchanged.map((seat) => fighters[seat])).length <= MOST_REPEATED) return fact;
  const stored = fighters.map((fighter, seat) =>
    unchanged.includes(seat) ? { name: fighter.name, ...fieldsOf(fighter, true) } : fighter,
  );
  return { ...fact, terms: withFighters(fact.terms, stored), unchanged };
}

/** Settings are brought up to date when first read, so that a long run of small changes is quick to fold. */
export function currentTerms(rules: RuleSet, stored: Terms): Terms {
  let current: Terms["settings"] | undefined;
  return {
    ...stored,
    get settings() {
      current ??= currentSettings(rules, stored.settings);
      return current;
    },
  };
}

/** The whole terms that a fact stands for. */
export function termsAfter(room: RoomState, fact: TermsSet): Pick<RoomState, "terms" | "scattered"> {
  const { terms, seats, unchanged } = fact;
  if (!unchanged) return { terms: currentTerms(room.rules, terms), scattered: null };
  const before = room.scattered ?? room.terms.settings.fighters;
  const fighters = terms.settings.fighters.map((fighter, seat) =>
    unchanged.includes(seat) ? { ...fieldsOf(itemAt(before, seats[seat] ?? seat), false), ...fighter } : fighter,
  );
  return { terms: currentTerms(room.rules, withFighters(terms, fighters)), scattered: fighters };
}

/** What must go before the start, so that a reader who knows nothing of `unchanged` has the match's true terms. */
export const restatement = ({ scattered, terms, seats }: RoomState): Fact | undefined =>
  scattered ? { type: "terms-set", terms, seats: [...seats.keys()], seat: null, restated: true } : undefined;
