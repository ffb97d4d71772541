import { effectiveIndexes, lookBack } from "../../match/history.ts";
import { THREADS } from "../../room/actions.ts";
import type { Room } from "../../room/room.ts";
import type { StoryPost } from "./scenes.ts";

/** The posts of all three threads, in the order written. */
export function roomPosts({ match, threads, organiser }: Room): StoryPost[] {
  const effective = new Set(match ? effectiveIndexes(match) : []);
  const moves = threads.referee.filter((line) => line.type === "move");
  const posts = THREADS.flatMap((thread) =>
    threads[thread].flatMap((line) => (line.type === "post" ? { thread, line } : [])),
  );
  let before = 0;
  return posts
    .sort((one, other) => one.line.number - other.line.number)
    .map(({ thread, line: { number, at, by, seat, name, text, portrait, move } }) => {
      while ((moves[before]?.number ?? Infinity) < number) before++;
      const undone = move !== null && !effective.has(move);
      return {
        id: number,
        after: move ?? before,
        fighter: seat,
        name: name ?? undefined,
        ...(by === organiser?.player && { byOrganiser: true as const }),
        text,
        portrait,
        thread,
        at,
        undone,
      };
    });
}

/** The latest role-play, if it is someone else's and these seats have not had a whole turn since. */
export function postToAnswer(room: Room, seats: readonly number[]): StoryPost | undefined {
  const { match } = room;
  const post = roomPosts(room).findLast(({ thread, undone }) => thread === "roleplay" && !undone);
  if (!match || !post || seats.some((seat) => seat === post.fighter)) return undefined;
  let passedOn = false;
  for (const { move, index } of lookBack(match)) {
    if (index < post.after) break;
    if (move.type !== "command") continue;
    if (!seats.includes(move.fighter)) passedOn = true;
    else if (passedOn) return undefined;
  }
  return post;
}
