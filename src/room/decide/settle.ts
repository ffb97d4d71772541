import { committedRoll } from "../../dice/commitment.ts";
import { startMatch } from "../../match/match.ts";
import { MAX_ENTRIES } from "../../match/record.ts";
import type { Request } from "../../rules/rule-set.ts";
import { answerRoll, isRoll } from "../../rules/step.ts";
import { MAX_ROOM_ENTRIES, MAX_ROOM_SIZE } from "../limits.ts";
import type { RoomState } from "../room.ts";
import type { Draft } from "./draft.ts";
import { settleOffer } from "./offers.ts";

/** Keeps one entry small where the rules go on rolling with no decision. The next entry carries on. */
const MAX_STEPS = 400;

/** The share of the room's tightest limit that it has used. The record keeps a margin for the moves that end it. */
export const fullness = (room: RoomState, size: number): number =>
  Math.max(room.length / MAX_ROOM_ENTRIES, size / MAX_ROOM_SIZE, (room.moves + 5 * MAX_STEPS) / MAX_ENTRIES);

/** When the match will start if nothing changes, or null if it has started or someone has yet to accept. */
export function startsFrom(room: RoomState): number | null {
  const agreed = room.seats.every((seat) => seat.bot !== null || seat.accepted);
  return agreed && !room.state && !room.offer && !room.deleted ? (room.terms.startsAt ?? 0) : null;
}

/** The first open request that no player has to answer. */
export function automaticRequest(room: RoomState): Request | undefined {
  if (!room.state || room.offer || room.deleted) return undefined;
  return room.rules.requests(room.state).find((request) => {
    const seat = room.seats[request.fighter];
    if (seat?.retired !== null) return true;
    return (
      isRoll(request) && (room.terms.dice === "server" || seat.bot !== null || (request.moot && request.skippable))
    );
  });
}

/** Adds all that follows from the draft's facts without anyone's word. */
export function settle(draft: Draft): void {
  settleOffer(draft);
  if (draft.room.deleted) return;
  start(draft);
  if (draft.room.dice.secret !== null && !draft.room.state?.outcome) draft.commit("resumed");
  for (let steps = 0; steps < MAX_STEPS && fullness(draft.room, draft.context.size) < 1; steps++) {
    const request = automaticRequest(draft.room);
    if (!request || !answerAutomatically(draft, request)) break;
  }
  if (draft.room.dice.secret === null && draft.room.state?.outcome)
    draft.add({ type: "revealed", secret: draft.secret });
}

function start(draft: Draft): void {
  const { rules, terms } = draft.room;
  const from = startsFrom(draft.room);
  if (from === null || from > draft.stamp.at) return;
  const match = startMatch(rules, terms.settings);
  if (match.ok) draft.add({ type: "started", version: rules.version, opening: match.value.record.opening });
}

function answerAutomatically(draft: Draft, request: Request): boolean {
  if (!isRoll(request)) return !draft.play({ type: "concede", fighter: request.fighter });
  const { terms, dice } = draft.room;
  if (terms.dice === "typed" && request.moot && request.skippable) return !draft.play(answerRoll(request, null));
  return !draft.play(answerRoll(request, committedRoll(draft.secret, dice.mix, dice.rolls, request.shape)), dice.rolls);
}
