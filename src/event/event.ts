import { defaultLook } from "../match/colours.ts";
import type { Look } from "../match/look.ts";
import { itemAt } from "../rules/result.ts";
import type { Round } from "./actions.ts";
import type { EventFactOf, MatchResult } from "./entries.ts";
import type { Plan } from "./plan.ts";
import type { Character, EventTerms, Score } from "./terms.ts";

export const ORGANISER = 0;

/** From 1, in the order that they signed up. */
export type EntrantId = number;

export interface Entrant extends Character {
  readonly id: EntrantId;
  /** One who is still `waiting` after the start is a reserve. */
  readonly status: "waiting" | "admitted" | "removed" | "withdrawn" | "replaced";
  /** Whether they have a link of their own, and so can play in rooms. */
  readonly linked: boolean;
  /** Whether the organiser plays them. */
  readonly organises: boolean;
  /** How often their character has been changed, and their link reissued. */
  readonly changes: number;
  readonly reissues: number;
}

/** One playing of a pairing. A rematch or a replay is another. */
export interface EventMatch extends Omit<EventFactOf<"opened">, "type" | "match"> {
  readonly id: number;
  /** The number of the last entry that changed it. */
  readonly changedIn: number;
  /** Its `room` is then null. */
  readonly roomDeleted: boolean;
  readonly begun: boolean;
  readonly result: MatchResult | null;
  /** The side that a drawn match's deciding roll sent on. */
  readonly tieBreak: { readonly winner: 0 | 1; readonly rolls: EventFactOf<"tie-broken">["rolls"] } | null;
  /** How much of its room's log has been taken into account. */
  readonly seen: number;
  /** How many results and rewinds its room has told of. */
  readonly reports: number;
  /** What its room says, where that came too late to count. */
  readonly diverged: { readonly score: Score | null } | null;
  readonly voided: boolean;
}

/** All that an event's entries say. The server and every browser fold the same entries into it. */
export interface ClubEvent {
  readonly id: string;
  readonly length: number;
  readonly updatedAt: number;
  readonly terms: EventTerms;
  readonly signUp: number | null;
  /** How many sign-up links there have been. */
  readonly links: number;
  /** How often the organiser's own link has been reissued. */
  readonly reissues: number;
  readonly entrants: readonly Entrant[];
  /** Who holds each seed. A substitute takes over the seed, and so its results. */
  readonly seeds: readonly EntrantId[];
  readonly dice: { readonly commitment: string; readonly mix: string };
  /** Null before the start. */
  readonly plan: Plan | null;
  readonly matches: readonly EventMatch[];
  readonly deadlines: readonly (Round & { readonly at: number })[];
  readonly deleted: boolean;
}

export const entrantOf = (event: ClubEvent, id: EntrantId): Entrant => itemAt(event.entrants, id - 1);
export const holderOf = (event: ClubEvent, seed: number): Entrant => entrantOf(event, itemAt(event.seeds, seed));

export const reissuesOf = (event: ClubEvent, person: number): number =>
  (person === ORGANISER ? event : entrantOf(event, person)).reissues;

export const entrantLook = (event: ClubEvent, id: EntrantId): Look => entrantOf(event, id).look ?? defaultLook(id - 1);

export const deadlineOf = ({ deadlines }: ClubEvent, { stage, round }: Round): number | null =>
  deadlines.find((deadline) => deadline.stage === stage && deadline.round === round)?.at ?? null;

export const isOverdue = (event: ClubEvent, round: Round, now: number): boolean =>
  (deadlineOf(event, round) ?? Infinity) <= now;

/** Whether its room no longer decides it. */
export const isCalledOff = ({ voided, result }: EventMatch): boolean =>
  voided || (result !== null && result.cause !== "played");
