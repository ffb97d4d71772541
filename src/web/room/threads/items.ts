import type { Thread } from "../../../room/actions.ts";
import type { MoveLine, Notice, Post, Room, Stamp } from "../../../room/room.ts";

/** The moves that one action led to. */
export interface Moves extends Stamp {
  readonly type: "moves";
  readonly lines: [MoveLine, ...MoveLine[]];
}

export interface Happening extends Stamp {
  readonly type: "happening";
  readonly notice: Notice;
  /** How many moves the match had by then. */
  readonly moves: number;
}

export type Item = Post | Moves | Happening;

/** What a thread shows. The referee's begins with the match. */
export function itemsOf(room: Room, thread: Thread): readonly Item[] {
  if (thread !== "referee") return room.threads[thread];
  const items: Item[] = [];
  let moves = 0;
  for (const line of room.threads.referee) {
    const { number, at, by } = line;
    const last = items.at(-1);
    if (!last && !(line.type === "notice" && line.fact.type === "started")) continue;
    if (line.type === "post") items.push(line);
    else if (line.type === "notice") items.push({ type: "happening", number, at, by, notice: line, moves });
    else {
      moves++;
      if (last?.type === "moves" && last.number === number) last.lines.push(line);
      else items.push({ type: "moves", number, at, by, lines: [line] });
    }
  }
  return items;
}
