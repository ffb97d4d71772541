import { committedRoll } from "../../dice/commitment.ts";
import { startMatch } from "../../match/match.ts";
import { MAX_ENTRIES } from "../../match/record.ts";
import { unaskedInput } from "../../match/unasked.ts";
import type { Input } from "../../rules/input.ts";
import type { Request, RollRequest } from "../../rules/rule-set.ts";
import { answerRoll, isRoll } from "../../rules/step.ts";
import { MAX_ROOM_ENTRIES, MAX_ROOM_SIZE } from "../limits.ts";
import type { RoomState } from "../room.ts";
import type { Draft, Objection } from "./draft.ts";
import { settleOffer } from "./offers.ts";

/** Keeps one entry small where the rules go on rolling with no decision. The next entry carries on. */
const MAX_STEPS = 400;

/** The share of the room's tightest limit that it has used. The record keeps a margin for the moves that end it. */
export const fullness = (room: RoomState, size: number): number =>
  Math.max(room.length / MAX_ROOM_ENTRIES, size / MAX_ROOM_SIZE, (room.moves + 5 * MAX_STEPS) / MAX_ENTRIES);

/** When the match will start if nothing changes, or null if it has started or someone has yet to accept. */
export function startsFrom(room: RoomState): number | null {
  const agreed = room.seats.every((seat) => seat.bot !== null || seat.accepted);
  return agreed && !room.state && !room.offer && !room.deleted && !room.calledOff ? (room.terms.startsAt ?? 0) : null;
}

/** A move that no player has to make: an input as it stands, or a roll for the server's dice. */
export function automaticMove(room: RoomState): Input | RollRequest | undefined {
  const { rules, state, seats, terms } = room;
  if (!state || room.offer || room.deleted || room.calledOff) return undefined;
  const requests = rules.requests(state);
  const isRetired = ({ fighter }: Request) => seats[fighter]?.retired !== null;
  const conceding = requests.find((request) => !isRoll(request) && isRetired(request));
  if (conceding) return { type: "concede", fighter: conceding.fighter };
  const isServers = (roll: Request) => terms.dice === "server" || isRetired(roll) || seats[roll.fighter]?.bot !== null;
  return unaskedInput(rules, state, terms.dice === "typed") ?? requests.filter(isRoll).find(isServers);
}

/**
 * Adds all that follows from the draft's facts without anyone's word. It yields wherever the context asks for a
 * pause, and returns whether it left moves for the next entry.
 */
export function* settle(draft: Draft): Generator<undefined, boolean> {
  settleOffer(draft);
  if (draft.room.deleted) return false;
  start(draft);
  const isOver = () => Boolean(draft.room.state?.outcome) || draft.room.calledOff;
  if (draft.room.dice.secret !== null && !isOver()) draft.commit("resumed");
  let steps = 0;
  for (; steps < MAX_STEPS && fullness(draft.room, draft.context.size) < 1; steps++) {
    const move = automaticMove(draft.room);
    if (!move || playAutomatically(draft, move)) break;
    if (draft.context.wantsPause?.()) yield;
  }
  if (draft.room.dice.secret === null && isOver()) draft.add({ type: "revealed", secret: draft.secret });
  return steps === MAX_STEPS && automaticMove(draft.room) !== undefined;
}

function start(draft: Draft): void {
  const { rules, terms } = draft.room;
  const from = startsFrom(draft.room);
  if (from === null || from > draft.stamp.at) return;
  const match = startMatch(rules, terms.settings);
  if (match.ok) draft.add({ type: "started", version: rules.version, opening: match.value.record.opening });
}

function playAutomatically(draft: Draft, move: Input | RollRequest): Objection {
  if (!("shape" in move)) return draft.play(move);
  const { dice } = draft.room;
  return draft.play(
    answerRoll(move, committedRoll(draft.secret, dice.mix, dice.rolls, move.shape, draft.context.hmac)),
    dice.rolls,
  );
}
