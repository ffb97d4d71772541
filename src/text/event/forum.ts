import type { ClubEvent } from "../../event/event.ts";
import { type Language, listed } from "../language.ts";
import { STORY_WORDS } from "../story/words.ts";
import { readAddress } from "./address.ts";
import type { Bout, ProgrammeRound } from "./programme.ts";
import { versus } from "./results.ts";
import { placesOf, tablesOf } from "./standings.ts";
import { EVENT_WORDS, type WriteTime } from "./words.ts";

// Forums set text in proportional type, so nothing here is lined up in columns.

export interface PostOptions {
  readonly language: Language;
  readonly writeTime: WriteTime;
  /** The event's page. */
  readonly link?: string;
}

const post = (
  { terms }: ClubEvent,
  title: string,
  parts: readonly string[][],
  { language, link }: PostOptions,
): string =>
  [[STORY_WORDS[language].label(terms.name) + title], ...parts, link ? [link] : []]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");

function boutLines({ label, corners, playings, status, fixture }: Bout, language: Language): string[] {
  const { colon } = STORY_WORDS[language];
  const labelled = (name: string | undefined, text: string) => (name ? name + colon + text : text);
  const results = playings.flatMap(({ match: { result }, label, lines }) => {
    if (!result && !label) return [];
    // A companion link can be longer than a forum lets a post be.
    const elsewhere = readAddress(result?.address);
    const said = lines.map((line, at) => `→ ${at === 0 ? labelled(label, line) : line}`);
    return elsewhere?.type === "thread" ? [...said, elsewhere.address] : said;
  });
  const pair = labelled(label, versus(corners.map(({ name }) => name)));
  return [pair, ...results, ...(status && fixture.settled ? [`→ ${status}`] : [])];
}

/** One round: who meets whom, by when, and the results so far. */
export function writePairings(event: ClubEvent, round: ProgrammeRound, options: PostOptions): string {
  const { language, writeTime } = options;
  const { name, deadline, bouts, idle } = round;
  const names = idle?.corners.map((corner) => corner.name) ?? [];
  const parts = [
    deadline === null ? [] : [EVENT_WORDS[language].deadline(writeTime(deadline))],
    bouts.flatMap((bout) => boutLines(bout, language)),
    idle ? [idle.label + STORY_WORDS[language].colon + listed(names, language)] : [],
  ];
  return post(event, name, parts, options);
}

/** The final places and the tables. Undefined for a knockout that is not over, which has neither. */
export function writeStandings(event: ClubEvent, options: PostOptions): string | undefined {
  const { language } = options;
  const [words, { colon, aside }] = [EVENT_WORDS[language], STORY_WORDS[language]];
  const [places, tables] = [placesOf(event, language), tablesOf(event, language)];
  if (places.length + tables.length === 0) return undefined;
  const remarked = (remark: string | false | undefined) => (remark ? aside(remark) : "");
  const isLeague = event.terms.format.type === "round-robin";
  const parts = [
    (isLeague ? [] : places).map(
      ({ name, person }) => name + colon + person.name + remarked(person.withdrawn && words.withdrawn),
    ),
    ...tables.map(({ name, rows }) => [
      ...(isLeague ? [] : [`■${name}`]),
      ...rows.map(
        ({ rank, person, remark, wins, draws, losses, points }) =>
          `${words.rank(rank)}${colon}${person.name}${remarked(remark)} ${words.record(wins, draws, losses, points)}`,
      ),
    ]),
  ];
  return post(event, places.length > 0 ? words.standings : words.table, parts, options);
}
