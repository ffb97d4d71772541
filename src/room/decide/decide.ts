import type { Look } from "../../match/look.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import type { Game, RuleSet } from "../../rules/rule-set.ts";
import { withoutStart } from "../../rules/start.ts";
import type { Action, ActRequest, CreateRequest, JoinRequest } from "../actions.ts";
import { type FactOf, ROOM_FORMAT, type RoomEntry } from "../entries.ts";
import { emptyRoom } from "../facts.ts";
import { CLOSING_ALLOWANCE } from "../limits.ts";
import type { ActionRefusal } from "../refusals.ts";
import type { PlayerId, Room } from "../room.ts";
import { awaitedSeats, seatsOf } from "../seats.ts";
import type { Terms } from "../terms.ts";
import { because, type Context, Draft, type Objection } from "./draft.ts";
import { answer, propose, withdraw } from "./offers.ts";
import { lockTerms, recruit, rule, startWithSeated } from "./organiser.ts";
import { answerRequest, concede, openRequest, playCommand } from "./play.ts";
import { correct, post } from "./posts.ts";
import { invite, leaveSeat, retire, takeSeat } from "./seats.ts";
import { fullness, settle } from "./settle.ts";
import { acceptTerms, bringFighter, checkTerms, inviteToVacantSeats, setBot, setFighter, setTerms } from "./terms.ts";

/** The next entry, and how things will be once it is stored. Deciding changes nothing. */
export interface Decided {
  readonly entry: RoomEntry;
  /** With the entry's facts applied, and yet to be closed with `closeEntry`. */
  readonly after: Room;
  readonly secret: string;
  /** Present if deciding paused. The rest of this is then unfinished, and must not be stored. */
  readonly resume: (() => Decided) | undefined;
}

export type Decision = Result<Decided, ActionRefusal>;

const conclude = (draft: Draft, objection: Objection): Decision =>
  objection ? refuse(objection) : accept(decidedBy(draft, settle(draft)));

function decidedBy(draft: Draft, settling: ReturnType<typeof settle>): Decided {
  const { done, value: cutShort } = settling.next();
  const resume = done ? undefined : () => decidedBy(draft, settling);
  const { number, at, by } = draft.stamp;
  // The room waits for nobody to make the rolls that the server's next entry will make.
  const awaited = cutShort ? [] : awaitedSeats(draft.room);
  const entry = { number, at, by, facts: draft.facts, awaited };
  return { entry, after: draft.room, secret: draft.secret, resume };
}

function founding(
  id: string,
  rules: RuleSet,
  terms: Terms,
  by: PlayerId | null,
  context: Context,
  rematchOf: string | null,
) {
  const created = { type: "created", format: ROOM_FORMAT, room: id, rules: rules.id, terms, rematchOf } as const;
  const draft = new Draft(emptyRoom(rules, created), by, context);
  draft.add(created);
  draft.commit("created");
  return draft;
}

export function decideCreation(id: string, request: CreateRequest, context: Context): Decision {
  const rules = context.ruleSets.find(({ id }) => id === request.rules);
  if (!rules) return refuse(because({ code: "unknown-rules", rules: request.rules }));
  const terms = checkTerms(rules, request.terms, request.terms.settings);
  if (!terms.ok) return terms;
  const { organiser, seats = organiser ? [] : [{ mine: true }] } = request;
  if (seats.length > terms.value.settings.fighters.length) return refuse(because({ code: "bad-seats" }));
  if (!organiser && !seats.some(({ mine }) => mine)) return refuse(because({ code: "player-needed" }));
  const draft = founding(id, rules, terms.value, 0, context, null);
  if (organiser) draft.add({ type: "organised", player: 0, locked: organiser.locked, event: null });
  if (request.recruit) recruit(draft, true);
  for (const [seat, { mine, bot, look }] of seats.entries()) {
    if (mine) draft.add({ type: "joined", seat, player: 0 });
    if (look) draft.add({ type: "look-set", seat, look });
    const objection = bot && setBot(draft, seat, bot);
    if (objection) return refuse(objection);
  }
  return conclude(draft, inviteToVacantSeats(draft));
}

/** One match of an event. */
export interface EventRoom {
  readonly rules: string;
  readonly terms: Terms;
  readonly looks: readonly (Look | undefined)[];
  readonly event: FactOf<"organised">["event"];
}

/** The event's organiser is player 0, and its entrants are already seated, as players 1 and 2. */
export function decideEventRoom(id: string, match: EventRoom, context: Context): Decision {
  const rules = context.ruleSets.find((each) => each.id === match.rules);
  if (!rules) return refuse(because({ code: "unknown-rules", rules: match.rules }));
  const terms = checkTerms(rules, match.terms, match.terms.settings);
  if (!terms.ok) return terms;
  const draft = founding(id, rules, terms.value, null, context, null);
  draft.add({ type: "organised", player: 0, locked: true, event: match.event });
  for (const [seat, look] of match.looks.entries()) {
    draft.add({ type: "joined", seat, player: seat + 1 });
    if (look) draft.add({ type: "look-set", seat, look });
  }
  return conclude(draft, undefined);
}

export function decideCallOff(room: Room, context: Context): Decision {
  const draft = new Draft(room, null, context);
  if (room.calledOff) return conclude(draft, undefined);
  if (room.offer) draft.add({ type: "offer-closed", outcome: "lapsed" });
  return conclude(draft, draft.add({ type: "called-off" }));
}

/** The first entry of a finished room's rematch: the same terms and players, from the beginning, with dice of its own. */
export function decideRematch(old: Room, by: PlayerId, context: Context): Decision {
  const terms = { ...old.terms, settings: withoutStart(old.terms.settings), startsAt: null };
  const draft = founding(context.rematchId(), old.rules, terms, by, context, old.id);
  for (const [seat, { player, bot, look, retired }] of old.seats.entries()) {
    if (player !== null && (retired === null || player === by)) draft.add({ type: "joined", seat, player });
    if (bot !== null) draft.add({ type: "bot-set", seat, bot });
    if (look) draft.add({ type: "look-set", seat, look });
  }
  return conclude(draft, inviteToVacantSeats(draft));
}

/** `seat` is the one whose invite was shown. */
export function decideJoin(
  room: Room,
  player: PlayerId,
  seat: number,
  request: JoinRequest,
  context: Context,
): Decision {
  const draft = new Draft(room, player, context);
  draft.add({ type: "joined", seat, player });
  draft.add({ type: "contributed", value: request.value });
  return conclude(draft, requireSpace(draft, 1) ?? bringFighter(draft, seat, request.fighter, request.look));
}

/** `by` is null for a spectator. */
export function decideAction(room: Room, by: PlayerId | null, request: ActRequest, context: Context): Decision {
  const { action, value } = request;
  if (by === null && action.type !== "post") return refuse(because({ code: "not-a-player" }));
  const draft = new Draft(room, by, context);
  // An organiser with no seat has no part in the dice.
  const isSeated = seatsOf(room, by).length > 0;
  if (value && isSeated) draft.add({ type: "contributed", value });
  if (!isSeated && needsSeat(action)) return refuse(because({ code: "seat-needed" }));
  if (room.calledOff && !outlastsCallingOff(action)) return refuse(because({ code: "called-off" }));
  return conclude(draft, requireSpace(draft, allowanceFor(action)) ?? act(draft, action));
}

const needsSeat = (action: Action): boolean =>
  action.type === "accept" ||
  action.type === "rematch" ||
  (action.type === "offer" && action.proposal.type !== "delete");

/** What was written can still be added to, or deleted. */
const outlastsCallingOff = (action: Action): boolean =>
  action.type === "offer"
    ? action.proposal.type === "delete"
    : ["post", "correct", "set-look", "set-spectators", "rematch", "answer", "withdraw"].includes(action.type);

export function decideBotMove(room: Room, request: string, command: Game["command"], context: Context): Decision {
  const draft = new Draft(room, null, context);
  const open = openRequest(draft, request);
  return open.ok ? conclude(draft, requireSpace(draft, 1) ?? playCommand(draft, open.value.fighter, command)) : open;
}

/**
 * What is due with nobody acting, such as the start at its agreed time. After a backup is `restored`, players may
 * have seen the rolls that were lost, so the old secret is published and a new one takes over.
 */
export function decideUpkeep(room: Room, restored: boolean, context: Context): Decision {
  const draft = new Draft(room, null, context);
  if (restored && room.dice.secret === null) {
    draft.add({ type: "revealed", secret: draft.secret });
    draft.commit("restored");
  }
  return conclude(draft, undefined);
}

const requireSpace = ({ room, context }: Draft, allowance: number): Objection =>
  fullness(room, context.size) < allowance ? undefined : because({ code: "room-full" });

/** A full room can still be ended. Conceding and answering can happen only so often, so they are always let in. */
function allowanceFor(action: Action): number {
  if (["concede", "answer", "withdraw", "retire", "rematch", "ruling"].includes(action.type)) return Infinity;
  return action.type === "offer" && ["draw", "delete"].includes(action.proposal.type) ? CLOSING_ALLOWANCE : 1;
}

function act(draft: Draft, action: Action): Objection {
  switch (action.type) {
    case "set-terms":
      return draft.requireUnlocked() ?? setTerms(draft, action);
    case "set-fighter":
      return setFighter(draft, action.seat, action.fighter, action.look);
    case "set-look":
      return setFighter(draft, action.seat, undefined, action.look);
    case "set-bot":
      return (
        draft.requirePreparing() ??
        draft.requireUnlocked() ??
        setBot(draft, action.seat, action.bot) ??
        inviteToVacantSeats(draft)
      );
    case "accept":
      return draft.requirePreparing() ?? acceptTerms(draft, action.revision);
    case "take-seat":
      return draft.requireUnlocked() ?? takeSeat(draft, action.seat);
    case "leave-seat":
      return draft.requirePreparing() ?? draft.requireOwnTerms() ?? leaveSeat(draft, action.seat);
    case "invite":
      return invite(draft, action.seat);
    case "retire":
      return retire(draft, action.seat);
    case "command":
    case "roll":
      return answerRequest(draft, action);
    case "concede":
      return concede(draft, action);
    case "offer":
      return propose(draft, action);
    case "answer":
      return answer(draft, action);
    case "withdraw":
      return withdraw(draft, action);
    case "post":
      return post(draft, action);
    case "correct":
      return correct(draft, action);
    case "set-spectators":
      return draft.add({ type: "spectators-set", open: action.open });
    case "recruit":
      return recruit(draft, action.open);
    case "lock-terms":
      return lockTerms(draft, action.locked);
    case "start":
      return startWithSeated(draft);
    case "ruling":
      return rule(draft, action);
    case "rematch":
      if (draft.room.rematch) return because({ code: "rematch-exists", room: draft.room.rematch });
      if (!draft.room.state?.outcome) return because({ code: "not-finished" });
      return draft.add({ type: "rematch", room: draft.context.rematchId() });
  }
}
