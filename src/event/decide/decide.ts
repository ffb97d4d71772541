import { checkTerms } from "../../room/decide/terms.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import { withoutStart } from "../../rules/start.ts";
import type { EventAction } from "../actions.ts";
import { EVENT_FORMAT, type EventEntry } from "../entries.ts";
import { type ClubEvent, ORGANISER } from "../event.ts";
import { emptyEvent } from "../fold.ts";
import { ENTRANTS_SHARE, MAX_EVENT_ENTRIES, MAX_EVENT_SIZE, RESULTS_ALLOWANCE } from "../limits.ts";
import { fewestEntrants } from "../plan.ts";
import type { EventObjection } from "../refusals.ts";
import type { Character, EventTerms } from "../terms.ts";
import { type EventContext, EventDraft } from "./draft.ts";
import {
  admit,
  reissue,
  remove,
  seed,
  seedByLot,
  setCharacter,
  signUp,
  start,
  substitute,
  withdraw,
} from "./entrants.ts";
import { enterResult, type RoomReport, replay, setDeadline, takeReport } from "./results.ts";
import { settle } from "./settle.ts";

/** The next entry, which may have no facts, and the secret once it is stored. Deciding changes nothing. */
export interface EventDecided {
  readonly entry: EventEntry;
  readonly secret: string;
}

export type EventDecision = Result<EventDecided, NonNullable<EventObjection>>;

function decide(
  event: ClubEvent,
  by: number | null,
  context: EventContext,
  act: (draft: EventDraft) => EventObjection,
): EventDecision {
  const draft = new EventDraft(event, by, context);
  if (event.length > 0 && draft.secret === "") draft.commit();
  const objection = act(draft);
  if (objection) return refuse(objection);
  settle(draft);
  return accept({ entry: { number: event.length, at: context.at, by, facts: draft.facts }, secret: draft.secret });
}

export function decideEventCreation(id: string, given: EventTerms, context: EventContext): EventDecision {
  const rules = context.ruleSets.find((each) => each.id === given.rules);
  if (!rules) return refuse({ code: "unknown-rules", rules: given.rules });
  const match = checkTerms(rules, { ...given.match, startsAt: null }, withoutStart(given.match.settings));
  if (!match.ok) return refuse(match.refusal.code === "bad-settings" ? match.refusal : { code: "two-stand-ins" });
  if (match.value.settings.fighters.length !== 2) return refuse({ code: "two-stand-ins" });
  const { format, capacity } = given;
  if (fewestEntrants(format) > capacity || (format.type === "groups" && format.groups * format.advance < 2))
    return refuse({ code: "bad-format" });
  const created = {
    type: "created",
    format: EVENT_FORMAT,
    event: id,
    terms: { ...given, match: match.value },
  } as const;
  return decide(emptyEvent(created), ORGANISER, context, (draft) => {
    draft.add(created);
    draft.add({ type: "sign-up-set", serial: 0 });
    return draft.commit();
  });
}

/** 1 at an event's limits. */
export const fullnessOf = ({ length }: ClubEvent, size: number): number =>
  Math.max(length / MAX_EVENT_ENTRIES, size / MAX_EVENT_SIZE);

const requireSpace = ({ event, context }: EventDraft, allowance: number): EventObjection =>
  fullnessOf(event, context.size) < allowance ? undefined : { code: "event-full" };

/** Withdrawing, deleting and the organiser's new link can happen only so often, so they are always let in. */
function allowanceFor(action: EventAction, by: number): number {
  if (action.type === "delete" || action.type === "withdraw") return Infinity;
  if (action.type === "reissue" && action.entrant === ORGANISER) return Infinity;
  if (action.type === "result" && !action.address) return RESULTS_ALLOWANCE;
  return by === ORGANISER ? 1 : ENTRANTS_SHARE;
}

/** The caller has checked the sign-up link, and whether the newcomer `organises`. The newcomer's number is the entry's `by`. */
export const decideSignUp = (
  event: ClubEvent,
  { value, organises, ...character }: Character & { readonly value: string; readonly organises?: boolean },
  context: EventContext,
): EventDecision =>
  decide(
    event,
    event.entrants.length + 1,
    context,
    (draft) => requireSpace(draft, ENTRANTS_SHARE) ?? signUp(draft, character, value, organises),
  );

export const decideReport = (event: ClubEvent, report: RoomReport, context: EventContext): EventDecision =>
  decide(event, null, context, (draft) => takeReport(draft, report));

/** A result stands. A match without one waits for the organiser, since whoever deleted its room may not want another. */
export const decideRoomDeletion = (
  event: ClubEvent,
  match: number,
  room: string,
  context: EventContext,
): EventDecision =>
  decide(event, null, context, (draft) =>
    event.matches[match]?.room === room ? draft.add({ type: "room-deleted", match }) : undefined,
  );

/** Commits to a new secret, if the context has none that may be used. */
export const decideRenewal = (event: ClubEvent, context: EventContext): EventDecision =>
  decide(event, null, context, () => undefined);

/** An entrant may change their own character and link, and withdraw. All else is the organiser's. */
function mayAct(by: number | null, action: EventAction, { entrants }: ClubEvent): boolean {
  if (action.type === "set-character") {
    return by === action.entrant || (by === ORGANISER && !entrants[action.entrant - 1]?.linked);
  }
  return by === ORGANISER || ((action.type === "withdraw" || action.type === "reissue") && action.entrant === by);
}

/** `by` is null for someone who is not in the event. */
export function decideEventAction(
  event: ClubEvent,
  by: number | null,
  action: EventAction,
  context: EventContext,
): EventDecision {
  if (by === null) return refuse({ code: "not-in-event" });
  if (!mayAct(by, action, event))
    return refuse({ code: by === ORGANISER ? "not-your-character" : "not-the-organiser" });
  return decide(event, by, context, (draft) => requireSpace(draft, allowanceFor(action, by)) ?? act(draft, action));
}

function act(draft: EventDraft, action: EventAction): EventObjection {
  switch (action.type) {
    case "edit":
      return draft.add({ ...action, type: "edited" });
    case "set-sign-up":
      return draft.add({ type: "sign-up-set", serial: action.open ? draft.event.links : null });
    case "add":
      return signUp(draft, action, null);
    case "set-character":
      return setCharacter(draft, action);
    case "admit":
      return admit(draft, action.entrants);
    case "remove":
      return remove(draft, action.entrant);
    case "seed":
      return seed(draft, action.order);
    case "draw-lots":
      return seedByLot(draft);
    case "start":
      return start(draft);
    case "withdraw":
      return withdraw(draft, action.entrant);
    case "substitute":
      return substitute(draft, action);
    case "reissue":
      return reissue(draft, action.entrant);
    case "set-deadline":
      return setDeadline(draft, action);
    case "result":
      return enterResult(draft, action);
    case "replay":
      return replay(draft, action);
    case "delete":
      return draft.add({ type: "deleted" });
  }
}
