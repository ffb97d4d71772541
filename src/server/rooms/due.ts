import { pendingRequests, requestId } from "../../match/requests.ts";
import { automaticMove, fullness, startsFrom } from "../../room/decide/settle.ts";
import type { RoomEntry } from "../../room/entries.ts";
import type { RoomState } from "../../room/room.ts";
import type { BotTask } from "../bots/task.ts";
import type { LoadedRoom } from "./loaded-room.ts";

/** How long the process that wrote an entry has to follow it up, before any other may. */
export const HEAD_START = 5000;

function awaitsBot(room: RoomState, awaited: readonly number[]): boolean {
  return !room.offer && awaited.some((seat) => room.seats[seat]?.bot);
}

/** When the room next needs the server though nobody acts. It is stored, so that a crash cannot lose it. */
export function wakeTime(room: RoomState, awaited: readonly number[], at: number): number | null {
  return startsFrom(room) ?? (awaitsBot(room, awaited) || automaticMove(room) ? at + HEAD_START : null);
}

/** Whether the entry may have begun, decided, reopened or deleted an event's match. Play resumes under a new commitment. */
export const isNewsToEvent = ({ organiser, state }: RoomState, { facts }: RoomEntry): boolean =>
  Boolean(organiser?.event) &&
  facts.some(
    ({ type }) =>
      type === "deleted" ||
      (state && (type === "started" || type === "committed" || (type === "moved" && state.outcome))),
  );

export const wasRestored = ({ room, keys }: LoadedRoom, generation: string): boolean =>
  keys.generation !== generation && room.dice.secret === null;

export const needsUpkeep = ({ room, size }: LoadedRoom, now: number): boolean =>
  (startsFrom(room) ?? Infinity) <= now || (fullness(room, size) < 1 && automaticMove(room) !== undefined);

/** The decision that the room is waiting on a bot for. */
export function botTask({ room, size }: LoadedRoom): BotTask | undefined {
  const { match, offer, deleted, seats, rules } = room;
  if (!match || offer || deleted || !seats.some(({ bot }) => bot) || fullness(room, size) >= 1) return undefined;
  const request = pendingRequests(match).find(({ type }) => type === "decision");
  const bot = request && seats[request.fighter]?.bot;
  return bot ? { rules: rules.id, bot, state: match.state, request: requestId(match, request) } : undefined;
}
