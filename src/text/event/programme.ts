import type { Round } from "../../event/actions.ts";
import { type ClubEvent, deadlineOf, type EventMatch } from "../../event/event.ts";
import type { Source } from "../../event/plan.ts";
import { type Fixture, scheduleOf } from "../../event/schedule.ts";
import { itemAt } from "../../rules/result.ts";
import type { Language } from "../language.ts";
import { type Person, personAt, personOf } from "./people.ts";
import { describeDivergence, describeMatchResult, describeTieBreak, namesIn } from "./results.ts";
import { groupName, pairingLabel, pairingName, roundName } from "./rounds.ts";
import { EVENT_WORDS, stateOf } from "./words.ts";

// An event's rounds in words, ready for a page, a file or plain text to lay out.

/** One side of a pairing. */
export interface Corner {
  readonly person?: Person;
  /** Their name, or where they will come from. */
  readonly name: string;
  readonly mark?: "won" | "lost" | "drawn";
}

export interface Playing {
  readonly match: EventMatch;
  /** Only a rematch has one. */
  readonly label?: string;
  /** Its result and any deciding roll, or how it stands. */
  readonly lines: readonly string[];
  /** Its room no longer agrees. */
  readonly warning?: string;
}

export interface Bout {
  readonly fixture: Fixture;
  readonly label?: string;
  readonly corners: readonly Corner[];
  readonly playings: readonly Playing[];
  /** Why it has no match. */
  readonly status?: string;
}

export interface ProgrammeRound {
  readonly round: Round;
  readonly name: string;
  readonly deadline: number | null;
  readonly bouts: readonly Bout[];
  /** Those who sit it out. */
  readonly idle?: { readonly label: string; readonly corners: readonly Corner[] };
  /** Whether any of its matches waits for a result. */
  readonly isOn: boolean;
}

function sourceName(event: ClubEvent, source: Source, language: Language): string {
  const words = EVENT_WORDS[language];
  if (source === null) return words.nobody;
  if ("seed" in source) return personAt(event, source.seed).name;
  if ("group" in source) return words.rankIn(groupName(source.group, language), source.rank + 1);
  if ("loserOf" in source) return words.loserOf(pairingName(event, source.loserOf, language));
  const [one, other] = itemAt(scheduleOf(event).fixtures, source.winnerOf).sources;
  if (one === null || other === null) return sourceName(event, one ?? other, language);
  return words.winnerOf(pairingName(event, source.winnerOf, language));
}

export function cornerOf(event: ClubEvent, fixture: Fixture, side: 0 | 1, language: Language): Corner {
  const { sides, sources, matches, settled, winner } = fixture;
  const [seed, last] = [sides[side], matches.at(-1)];
  if (seed === null) return { name: EVENT_WORDS[language].nobody };
  if (seed === undefined) return { name: sourceName(event, sources[side], language) };
  const person = last ? personOf(event, last.entrants[side]) : personAt(event, seed);
  const mark = winner === seed ? "won" : winner === null && last?.result?.score === "draw" ? "drawn" : "lost";
  return { person, name: person.name, ...(settled && { mark }) };
}

function playingOf(event: ClubEvent, match: EventMatch, count: number, language: Language): Playing {
  const [words, names] = [EVENT_WORDS[language], namesIn(event, match)];
  const { result, tieBreak, diverged } = match;
  const standing = words.states[stateOf(match)];
  return {
    match,
    label: count > 0 ? words.rematch(count) : undefined,
    lines: [
      result ? describeMatchResult(names, result, language) : standing,
      ...(tieBreak ? [describeTieBreak(names, tieBreak, language)] : []),
    ],
    warning: diverged ? describeDivergence(names, diverged.score, language) : undefined,
  };
}

function statusOf(event: ClubEvent, { sides, settled, winner }: Fixture, language: Language): string {
  const words = EVENT_WORDS[language];
  if (!settled) return words.states[sides.includes(undefined) ? "waiting" : "queued"];
  return typeof winner === "number" ? words.bye(personAt(event, winner).name) : words.noMatch;
}

const boutOf = (event: ClubEvent, fixture: Fixture, language: Language): Bout => ({
  fixture,
  label: pairingLabel(event, fixture.id, language),
  corners: [cornerOf(event, fixture, 0, language), cornerOf(event, fixture, 1, language)],
  playings: fixture.matches.map((match, count) => playingOf(event, match, count, language)),
  status: fixture.matches.length > 0 ? undefined : statusOf(event, fixture, language),
});

const isBye = ({ sources }: Fixture): boolean => sources.includes(null);

function idleIn(event: ClubEvent, fixtures: readonly Fixture[], language: Language): ProgrammeRound["idle"] {
  const words = EVENT_WORDS[language];
  const byes = fixtures.filter(isBye).map((bye) => cornerOf(event, bye, bye.sources[0] ? 0 : 1, language));
  if (byes.length > 0) return { label: words.byes, corners: byes };
  const playing = new Set(fixtures.flatMap(({ sides }) => sides));
  const resting = (fixtures[0]?.stage === "league" ? [...event.seeds.keys()] : [])
    .filter((seed) => !playing.has(seed))
    .map((seed) => personAt(event, seed));
  if (resting.length === 0) return undefined;
  return { label: words.resting, corners: resting.map((person) => ({ person, name: person.name })) };
}

/** Every round, in the order that they are played. Empty before the start. */
export function programmeOf(event: ClubEvent, language: Language): ProgrammeRound[] {
  const rounds: Fixture[][] = [];
  for (const fixture of scheduleOf(event).fixtures) {
    const open = rounds.at(-1);
    if (open?.[0]?.stage === fixture.stage && open[0].round === fixture.round) open.push(fixture);
    else rounds.push([fixture]);
  }
  return rounds.map((fixtures) => {
    const first = itemAt(fixtures, 0);
    const round = { stage: first.stage, round: first.round };
    // Under the final's name, the final comes first.
    const listed = fixtures.filter((fixture) => !isBye(fixture));
    if (first.thirdPlace) listed.reverse();
    return {
      round,
      name: roundName(event, round, language),
      deadline: deadlineOf(event, round),
      bouts: listed.map((fixture) => boutOf(event, fixture, language)),
      idle: idleIn(event, fixtures, language),
      isOn: fixtures.some(({ matches }) => matches.some(({ result }) => !result)),
    };
  });
}
