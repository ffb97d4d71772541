import * as z from "zod";
import { countSchema } from "../room/actions.ts";
import { timeSchema } from "../room/terms.ts";
import { roundSchema } from "./actions.ts";
import { resultSchema } from "./entries.ts";
import { type ClubEvent, deadlineOf, entrantOf, holderOf } from "./event.ts";
import { finalPlaces, scheduleOf } from "./schedule.ts";
import { formatSchema } from "./terms.ts";

/** It is two characters longer than a room's, so that both kinds of log can share a store. */
export const EVENT_ID = /^ev[\w-]{22}$/;

export const eventAccessSchema = z.object({
  event: z.string(),
  /** How many entries it has. */
  length: countSchema,
  organiser: z.boolean(),
  /** The entrant whose token it is. */
  entrant: countSchema.nullable(),
  /** For the organiser: the invite of the sign-up link, while one works. */
  invite: z.string().nullable(),
  /** Whether the invite sent with the request works. */
  invited: z.boolean(),
});
export type EventAccess = z.output<typeof eventAccessSchema>;

const named = { entrant: countSchema, name: z.string() };

export const eventSummarySchema = z.object({
  event: z.string(),
  name: z.string(),
  rules: z.string(),
  format: formatSchema,
  phase: z.enum(["preparing", "playing", "finished"]),
  length: countSchema,
  updatedAt: timeSchema,
  entrants: z.array(z.object({ ...named, status: z.string(), seed: countSchema.nullable(), organises: z.boolean() })),
  /** Those that count, in the order that they were opened. */
  matches: z.array(
    z.object({
      match: countSchema,
      ...roundSchema.shape,
      group: countSchema.nullable(),
      thirdPlace: z.boolean(),
      sides: z.array(z.object(named)),
      room: z.string().nullable(),
      roomDeleted: z.boolean(),
      deadline: timeSchema.nullable(),
      result: resultSchema.omit({ address: true }).nullable(),
      /** The entrant who won, by a deciding roll if need be. */
      winner: countSchema.nullable(),
    }),
  ),
  tables: z.array(
    z.array(
      z.object({
        ...named,
        rank: countSchema,
        played: countSchema,
        wins: countSchema,
        draws: countSchema,
        losses: countSchema,
        points: countSchema,
      }),
    ),
  ),
  /** Everyone who holds a seed, the best first. Places are null until the event is over. */
  standings: z.array(z.object({ ...named, place: countSchema.nullable() })),
});
export type EventSummary = z.output<typeof eventSummarySchema>;

/** Enough for a list, or for a program that runs an event without folding its entries. */
export function summarizeEvent(event: ClubEvent): EventSummary {
  const { id, terms, plan, length, updatedAt, seeds } = event;
  const { fixtures, tables, finished } = scheduleOf(event);
  const who = (entrant: number) => ({ entrant, name: entrantOf(event, entrant).fighter.name });
  const holder = (seed: number) => who(holderOf(event, seed).id);
  const matches = fixtures.flatMap((fixture) =>
    fixture.matches.map(({ id: match, entrants, room, roomDeleted, result, tieBreak }) => {
      const side = result?.score === "first" ? 0 : result?.score === "second" ? 1 : tieBreak?.winner;
      const { stage, round, group = null, thirdPlace = false } = fixture;
      return {
        match,
        stage,
        round,
        group,
        thirdPlace,
        sides: entrants.map(who),
        room,
        roomDeleted,
        deadline: deadlineOf(event, fixture),
        result: result && { score: result.score, cause: result.cause, ruled: result.ruled, note: result.note },
        winner: side === undefined ? null : entrants[side],
      };
    }),
  );
  return {
    event: id,
    name: terms.name,
    rules: terms.rules,
    format: terms.format,
    phase: finished ? "finished" : plan ? "playing" : "preparing",
    length,
    updatedAt,
    entrants: event.entrants.map(({ id: entrant, status, organises }) => ({
      ...who(entrant),
      status,
      organises,
      seed: seeds.includes(entrant) ? seeds.indexOf(entrant) + 1 : null,
    })),
    matches: matches.sort((one, other) => one.match - other.match),
    tables: tables.map((rows) => rows.map(({ seed, ...row }) => ({ ...holder(seed), ...row }))),
    standings: finished
      ? finalPlaces(event).map(({ seed, rank }) => ({ ...holder(seed), place: rank }))
      : seeds.map((entrant) => ({ ...who(entrant), place: null })),
  };
}
