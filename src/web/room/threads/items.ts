import type { Match } from "../../../match/match.ts";
import type { Thread } from "../../../room/actions.ts";
import type { MoveLine, Notice, Post, Room, Stamp } from "../../../room/room.ts";
import { itemAt } from "../../../rules/result.ts";
import { outlastsLobby } from "./notices.ts";

/** The moves that one action led to. */
export interface Moves extends Stamp {
  readonly type: "moves";
  readonly lines: [MoveLine, ...MoveLine[]];
  /** Whose action it was. Null for the server's rolls, a rewind and a draw. */
  readonly seat: number | null;
  /** The move with which that seat's side began its present run. */
  readonly runFrom: number;
}

interface Happening extends Stamp {
  readonly type: "happening";
  readonly notice: Notice;
  /** How many moves the match had by then. */
  readonly moves: number;
}

export type Item = Post | Moves | Happening;

/** What a thread shows. The referee's begins with the match, or with what its organiser did before it. */
export function itemsOf(room: Room, thread: Thread): readonly Item[] {
  if (thread !== "referee") return room.threads[thread];
  const items: Item[] = [];
  const sides = room.rules.sides(room.terms.settings);
  let [started, moves] = [false, 0];
  let run = { side: -1, from: 0 };
  const moveOf = ({ index }: MoveLine) => room.match?.record.entries[index]?.move;
  // One entry can run on into another fighter's forced move, or begin with an upgrade.
  const carriesOn = ({ lines, seat }: Moves, line: MoveLine) => {
    const move = moveOf(line);
    return moveOf(lines[0])?.type !== "upgrade" && (move?.type !== "command" || move.fighter === seat);
  };
  for (const line of room.threads.referee) {
    const { number, at, by } = line;
    const last = items.at(-1);
    started ||= line.type === "notice" && line.fact.type === "started";
    if (!started && !outlastsLobby(room, line)) continue;
    if (line.type === "post") items.push(line);
    else if (line.type === "notice") items.push({ type: "happening", number, at, by, notice: line, moves });
    else if (last?.type === "moves" && last.number === number && carriesOn(last, line)) last.lines.push(line);
    else {
      const move = moveOf(line);
      const seat = move && "fighter" in move && typeof line.roll !== "number" ? move.fighter : null;
      const side = (seat === null ? undefined : sides[seat]) ?? -1;
      if (side !== run.side) run = { side, from: line.index };
      items.push({ type: "moves", number, at, by, lines: [line], seat, runFrom: run.from });
    }
    if (line.type === "move") moves++;
  }
  return items;
}

/** For each of a match's moves, whether it stands. A rewind does, until it is itself taken back. */
export function effectiveMoves(match: Match | null): boolean[] {
  const entries = match?.record.entries ?? [];
  const effective = entries.map(() => false);
  for (let index = entries.length - 1; index >= 0; index--) {
    const { move } = itemAt(entries, index);
    effective[index] = true;
    if (move.type === "rewind") index = move.to;
  }
  return effective;
}

/** How many of an item's moves still stand. Role-play counts the move that it went with. */
export function standing(item: Item, effective: readonly boolean[]): number {
  if (item.type === "moves") return item.lines.filter(({ index }) => effective[index]).length;
  return item.type === "post" && item.move !== null && effective[item.move] ? 1 : 0;
}

export const isUndone = (post: Post, standing: number): boolean => post.move !== null && standing === 0;
