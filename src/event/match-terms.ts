import { distinctLook } from "../match/colours.ts";
import type { Look } from "../match/look.ts";
import { fieldsOf } from "../room/sheets.ts";
import type { Terms } from "../room/terms.ts";
import { type ClubEvent, type EventMatch, entrantLook } from "./event.ts";
import type { Character, EventTerms } from "./terms.ts";

/** The terms of a match between these. Each takes the HP or side of the stand-in whose place they take. */
export function termsBetween({ match }: EventTerms, fighters: readonly Character["fighter"][]): Terms {
  const seated = fighters.map((fighter, seat) => ({
    ...fieldsOf(fighter, false),
    name: fighter.name,
    ...fieldsOf(match.settings.fighters[seat] ?? {}, true),
  }));
  return { ...match, settings: { ...match.settings, fighters: seated } };
}

/** As they look in the event, except that the second takes another colour if the two could not be told apart. */
export function looksBetween(event: ClubEvent, [one, other]: EventMatch["entrants"]): Look[] {
  const first = entrantLook(event, one);
  return [first, distinctLook(entrantLook(event, other), [first])];
}
