import type { Writable } from "node:stream";
import { cursorOf } from "../../room/wire.ts";
import type { Streams } from "../rooms/streams.ts";
import type { EntryRow } from "../store/database.ts";

export const EVENT_STREAM_HEADERS = {
  "content-type": "text/event-stream; charset=utf-8",
  "cache-control": "no-store, no-transform",
  connection: "close",
  // Or nginx holds the events back.
  "x-accel-buffering": "no",
};

const named = (event: string, data: object): string => `event: ${event}\ndata: ${JSON.stringify(data)}\n\n`;

const frameOf = ({ number, at, body }: EntryRow): string =>
  `id: ${cursorOf({ length: number + 1, updatedAt: at })}\ndata: ${body}\n\n`;

/** Sends a room as server-sent events, for as long as `out` is open. */
export function streamEvents(streams: Streams, room: string, out: Writable, from: number | "reset"): void {
  // After a broken connection the client reconnects by itself, from its last entry.
  const end = (why: "reset" | "lost") => (why === "reset" ? out.end(named(why, {})) : out.destroy());
  if (from === "reset") return void end(from);
  streams.hold(out, (now) => out.writableEnded || out.write(named("ping", { now })));
  if (out.destroyed) return;
  const entries = (rows: readonly EntryRow[]) => out.write(rows.map(frameOf).join(""));
  const ready = (now: number) => out.write(named("ready", { now }));
  out.on("close", streams.follow(room, { out, entries, ready, end }, from));
}
