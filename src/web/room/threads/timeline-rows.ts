import type { Match } from "../../../match/match.ts";
import type { MoveLine, Notice, Room } from "../../../room/room.ts";
import { roomPosts } from "../../../text/story/room-posts.ts";
import { scenesOf } from "../../../text/story/scenes.ts";
import { type SceneRow, sceneRows } from "../../story/timeline.ts";
import { outlastsLobby } from "./notices.ts";

interface NoticeRow {
  readonly key: string;
  readonly notice: Notice;
  /** How many moves the match had by then. */
  readonly moves: number;
}

/** `number` is the room's latest entry in the row. */
export type TimelineRow = (NoticeRow | (SceneRow & { readonly lines: readonly MoveLine[] })) & {
  readonly number: number;
};

/** The match's scenes, with the room's own happenings in their places among them. */
export function timelineRows(room: Room, match: Match): TimelineRow[] {
  const moves = room.threads.referee.filter((line) => line.type === "move");
  const notices: (NoticeRow & TimelineRow)[] = [];
  let [started, made] = [false, 0];
  for (const [place, line] of room.threads.referee.entries()) {
    if (line.type === "move") made++;
    if (line.type !== "notice") continue;
    if (started || outlastsLobby(room, line))
      notices.push({ key: `n${place}`, notice: line, moves: made, number: line.number });
    started ||= line.fact.type === "started";
  }

  const rows: TimelineRow[] = [];
  let next = 0;
  for (const row of sceneRows(scenesOf(match, roomPosts(room)))) {
    const { post, beat } = row.scene;
    const precedes = (notice: (typeof notices)[number]) =>
      notice.moves <= (beat?.from ?? Infinity) && notice.number <= (post?.id ?? Infinity);
    for (let notice = notices[next]; notice && precedes(notice); notice = notices[++next]) rows.push(notice);
    const lines = beat ? moves.slice(beat.from, beat.to) : [];
    const number = Math.max(post?.id ?? 0, lines.at(-1)?.number ?? 0);
    rows.push({ ...row, number, lines });
  }
  return [...rows, ...notices.slice(next)];
}
