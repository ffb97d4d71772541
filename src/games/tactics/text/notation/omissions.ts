import { lookBack } from "../../../../match/history.ts";
import type { Match } from "../../../../match/match.ts";
import { pendingRequests } from "../../../../match/requests.ts";
import type { Input } from "../../../../rules/input.ts";
import type { FighterId } from "../../../../rules/rule-set.ts";
import { answerRoll, answers } from "../../../../rules/step.ts";
import { type Problem, problem } from "../../../../text/problem.ts";
import { nameOf } from "../../../../text/rule-text.ts";
import type { Tactics } from "../../engine/game.ts";
import { commandRefusal } from "../../engine/legality/legality.ts";
import { enragedAt } from "../../engine/legality/rage.ts";
import type { EventOf } from "../../engine/model/events.ts";
import type { TacticsState } from "../../engine/model/state.ts";

type Next = Input<Tactics>;

/** A slot can open with another fighter's roll, where a mind status attacks them. */
const DEFENDERS_ROLLS = ["evasion", "defense", "exf"];
const TURNS_ROLLS = ["reaction", "objective"];

function belongsToSlot(state: TacticsState, fighter: FighterId, next: Next): boolean {
  if (next.type === "roll") {
    return next.fighter === fighter ? !TURNS_ROLLS.includes(next.kind) : DEFENDERS_ROLLS.includes(next.kind);
  }
  if (next.type !== "command" || next.fighter !== fighter) return false;
  const { command } = next;
  // Where the ordinary 待機 is not open to an enraged fighter, the word can only mean doing nothing.
  if (command.type === "wait") return enragedAt(state, fighter) !== null && commandRefusal(state, command) !== null;
  return command.type !== "begin" && command.type !== "place";
}

const commandIs = (input: Next, type: string): boolean => input.type === "command" && input.command.type === type;

export function implied(match: Match<Tactics>, next: Next, earlier: readonly Next[]): Next | undefined {
  const [request] = pendingRequests(match);
  if (!request || (next.type !== "command" && next.type !== "roll")) return undefined;
  const { fighter, kind } = request;
  if (request.type === "roll") {
    // Nobody rolls 回避 against a fumble.
    return kind === "evasion" && request.moot && !answers(next, request) ? answerRoll(request, null) : undefined;
  }
  if (kind === "pause" && !commandIs(next, "resume")) return { type: "command", fighter, command: { type: "resume" } };
  // One line opens one slot at most: if that slot ends by itself, the line must not slip into a later one.
  const opens = kind === "open" && !earlier.some((input) => commandIs(input, "begin"));
  return opens && belongsToSlot(match.state, fighter, next)
    ? { type: "command", fighter, command: { type: "begin" } }
    : undefined;
}

/** How this fighter's slot has just ended by itself. Only an EXF check for the field's damage may have come since. */
function automaticEnd(match: Match<Tactics>, next: Next): EventOf<"slot-ended"> | undefined {
  if (next.type !== "command") return undefined;
  for (const { move, events } of lookBack(match)) {
    const ended = events.find((event) => event.type === "slot-ended");
    if (ended) return ended.fighter === next.fighter && ended.cause !== "declared" ? ended : undefined;
    if (move.type !== "roll" || move.kind !== "exf") return undefined;
  }
}

export const isRedundant = (match: Match<Tactics>, next: Next): boolean =>
  commandIs(next, "end") && automaticEnd(match, next) !== undefined;

export function tooLate(match: Match<Tactics>, next: Next): Problem | undefined {
  const ended = automaticEnd(match, next);
  if (!ended || commandIs(next, "wait")) return undefined;
  const name = nameOf(match.state, ended.fighter);
  const [ja, en] =
    ended.cause === "fell" ? ["戦闘不能になり", "they fell"] : ["BSで行動できず", "a status took its actions"];
  return problem(
    "slot-over",
    `${name}の手番は、${ja}、すでに終わっています。`,
    `${name}'s slot is already over: ${en}.`,
  );
}
