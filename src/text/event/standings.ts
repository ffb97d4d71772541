import type { ClubEvent } from "../../event/event.ts";
import { finalPlaces, scheduleOf } from "../../event/schedule.ts";
import type { TableRow } from "../../event/table.ts";
import type { Language } from "../language.ts";
import { type Person, personAt } from "./people.ts";
import { groupName } from "./rounds.ts";
import { EVENT_WORDS } from "./words.ts";

export const TALLIES = ["wins", "draws", "losses", "points"] as const;

export interface NamedRow extends TableRow {
  readonly person: Person;
  /** That they withdrew, or went on to the knockout. */
  readonly remark?: string;
}

export interface NamedTable {
  readonly name: string;
  readonly rows: readonly NamedRow[];
  /** How many of its rows go on to the knockout. */
  readonly advance: number;
}

export function tablesOf(event: ClubEvent, language: Language): NamedTable[] {
  const [words, { tables, fixtures }] = [EVENT_WORDS[language], scheduleOf(event)];
  const { format } = event.terms;
  const through = new Set(fixtures.flatMap(({ stage, sides }) => (stage === "knockout" ? sides : [])));
  return tables.map((rows, group) => ({
    name: format.type === "groups" ? groupName(group, language) : words.table,
    advance: format.type === "groups" ? format.advance : 0,
    rows: rows.map((row) => {
      const person = personAt(event, row.seed);
      const remark = person.withdrawn ? words.withdrawn : through.has(row.seed) ? words.advances : undefined;
      return { ...row, person, remark };
    }),
  }));
}

export interface Place {
  readonly person: Person;
  readonly rank: number;
  /** 優勝, 3位タイ */
  readonly name: string;
}

/** Everyone, the best first. Empty until the event is over. */
export function placesOf(event: ClubEvent, language: Language): Place[] {
  const words = EVENT_WORDS[language];
  const places = scheduleOf(event).finished ? finalPlaces(event) : [];
  return places.map(({ seed, rank }) => {
    const isShared = places.some((other) => other.rank === rank && other.seed !== seed);
    return { person: personAt(event, seed), rank, name: isShared ? words.sharedPlace(rank) : words.place(rank) };
  });
}

export const podiumOf = (event: ClubEvent, language: Language): Place[] =>
  placesOf(event, language).filter(({ rank }) => rank <= 3);
