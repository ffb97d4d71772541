import { effectiveIndexes } from "../../match/history.ts";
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
