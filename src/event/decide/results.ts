import { itemAt } from "../../rules/result.ts";
import type { EventActionOf, Verdict } from "../actions.ts";
import type { EventFact } from "../entries.ts";
import { type ClubEvent, type EventMatch, isCalledOff, isOverdue } from "../event.ts";
import { applyEventFact } from "../fold.ts";
import { MAX_REPORTS } from "../limits.ts";
import type { EventObjection } from "../refusals.ts";
import { scheduleOf } from "../schedule.ts";
import type { Score } from "../terms.ts";
import type { EventDraft } from "./draft.ts";

/** The other matches that would be void, since their pairings rest on what the verdict changes. */
export function voidedBy(event: ClubEvent, verdict: Verdict): readonly EventMatch[] {
  const { match } = verdict;
  const fact: EventFact =
    verdict.type === "replay"
      ? { type: "voided", match, cause: "replay" }
      : { type: "decided", match, result: { score: verdict.score, cause: verdict.cause } };
  return scheduleOf(applyEventFact(event, fact)).stale;
}

function requireMatch({ event }: EventDraft, verdict: Verdict): EventObjection {
  const { match: id, seen = event.length } = verdict;
  const match = event.matches[id];
  if (!match) return event.plan ? { code: "no-such-match", match: id } : { code: "event-not-started" };
  if (match.voided) return { code: "match-void" };
  // A phone that was offline may send it days later.
  const isLate = seen < event.length && [match, ...voidedBy(event, verdict)].some(({ changedIn }) => changedIn >= seen);
  return isLate ? { code: "match-changed" } : undefined;
}

export function enterResult(draft: EventDraft, verdict: EventActionOf<"result">): EventObjection {
  const objection = requireMatch(draft, verdict);
  if (objection) return objection;
  const { type: _type, seen: _seen, match, ...result } = verdict;
  const { event, context } = draft;
  if (result.cause === "no-show") {
    const fixture = itemAt(scheduleOf(event).fixtures, itemAt(event.matches, match).pairing);
    if (!isOverdue(event, fixture, context.at)) return { code: "deadline-not-passed" };
    if (result.score === "draw") return { code: "no-show-drawn" };
  }
  return draft.add({ type: "decided", match, result });
}

export const replay = (draft: EventDraft, verdict: EventActionOf<"replay">): EventObjection =>
  requireMatch(draft, verdict) ??
  draft.add({ type: "voided", match: verdict.match, cause: "replay", note: verdict.note });

export function setDeadline(draft: EventDraft, { stage, round, at }: EventActionOf<"set-deadline">): EventObjection {
  const { plan } = draft.event;
  if (!plan) return { code: "event-not-started" };
  const isThere = plan.pairings.some((pairing) => pairing.stage === stage && pairing.round === round);
  return isThere ? draft.add({ type: "deadline-set", stage, round, at }) : { code: "no-such-round" };
}

/** How a match's room stands. */
export interface RoomReport {
  readonly match: number;
  /** After a restore, a room from the lost entries may claim the same match. */
  readonly room: string;
  /** The length of its log. */
  readonly length: number;
  readonly started: boolean;
  readonly score: Score | null;
  /** The organiser's, if that is what gave the score. */
  readonly ruling?: { readonly reason: string };
  readonly calledOff?: boolean;
  /** A backup may have caught the room before what the event has seen of it, or after. */
  readonly restored?: boolean;
}

const isUnderWay = ({ begun, result }: EventMatch): boolean =>
  begun || (result !== null && result.cause !== "withdrawal");

const wouldUndoPlay = (event: ClubEvent, fact: EventFact): boolean =>
  scheduleOf(applyEventFact(event, fact)).stale.some(isUnderWay);

/**
 * Takes a room's result, or its rewind. Once a later match that rests on it has begun, the bracket stands, and only the
 * organiser can correct it. The same report twice, or an older one, adds nothing.
 */
export function takeReport(
  draft: EventDraft,
  { match: id, room, length: seen, started, score, ruling, calledOff, restored }: RoomReport,
): undefined {
  const match = draft.event.matches[id];
  if (match?.room !== room || isCalledOff(match) || (seen <= match.seen && !restored)) return;
  // The entry that called it off was lost in a restore.
  if (calledOff && !score && !match.result) return draft.add({ type: "voided", match: id, cause: "replay" });
  if (match.result && match.reports >= MAX_REPORTS) return;
  if (started && !match.begun) draft.add({ type: "begun", match: id });
  const recorded = match.result?.score ?? null;
  if (score === (match.diverged ? match.diverged.score : recorded) && seen >= match.seen) return;
  const ruled = ruling && ({ ruled: true, ...(ruling.reason && { note: ruling.reason }) } as const);
  const decided: EventFact = {
    type: "decided",
    match: id,
    result: score && { score, cause: "played", ...ruled },
    seen,
  };
  const stands = score === recorded || (recorded !== null && wouldUndoPlay(draft.event, decided));
  draft.add(stands ? { type: "diverged", match: id, score, seen } : decided);
}
