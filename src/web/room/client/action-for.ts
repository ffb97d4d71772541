import type { Match } from "../../../match/match.ts";
import type { Move } from "../../../match/record.ts";
import { pendingRequests, requestId } from "../../../match/requests.ts";
import type { Action } from "../../../room/actions.ts";
import { adjustmentsOf } from "../../../rules/input.ts";
import { answers } from "../../../rules/step.ts";

/** A move as a room takes it. Undefined if `match` is not asking for this move. */
export function actionFor(match: Match, move: Move, post: string | undefined, portrait?: number): Action | undefined {
  const moves = match.record.entries.length;
  switch (move.type) {
    case "rewind":
    case "draw":
      return { type: "offer", moves, proposal: move };
    case "adjust":
    case "adjustments":
      return {
        type: "offer",
        moves,
        proposal: { type: "adjust", adjustments: [...adjustmentsOf(move)], reason: move.reason },
      };
    case "upgrade":
    case "roleplay":
      return undefined;
    case "concede":
      return { type: "concede", seat: move.fighter };
  }
  const open = pendingRequests(match).find((request) => answers(move, request));
  if (!open) return undefined;
  const request = requestId(match, open);
  const roleplay = { post, ...(post && portrait && { portrait }) };
  return move.type === "command"
    ? { type: "command", request, command: move.command, ...roleplay }
    : { type: "roll", request, dice: move.dice && [...move.dice], ...roleplay };
}
