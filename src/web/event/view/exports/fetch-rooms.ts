import type { RoomEntry, RoomExport } from "../../../../room/entries.ts";
import { accept, type Result, refuse } from "../../../../rules/result.ts";
import type { Reply } from "../../../room/client/api.ts";

/** The server allows 120 exports a minute. The rest are left for opening rooms meanwhile. */
const EXPORTS_A_MINUTE = 100;
const MINUTE_MS = 60_000;
const RETRY_MS = { "too-many-requests": [15_000, 15_000, 15_000, 15_000, 15_000], other: [500, 900] };

export const pause = (ms: number): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

/** Fetches rooms' exports, asked for one at a time, no faster than the server allows. It throws once `signal` is aborted. */
export function roomFetcher(fetchExport: (room: string) => Promise<Reply<RoomExport>>, signal: AbortSignal) {
  const askedAt: number[] = [];
  return async (room: string): Promise<Result<readonly RoomEntry[], string>> => {
    for (let failures = 0; ; failures++) {
      const due = (askedAt.at(-EXPORTS_A_MINUTE) ?? -Infinity) + MINUTE_MS - Date.now();
      if (due > 0) await pause(due);
      signal.throwIfAborted();
      askedAt.push(Date.now());
      const reply = await fetchExport(room);
      if (reply.ok) return accept(reply.value.entries);
      const { code, message, passing } = reply.refusal;
      const wait = passing && RETRY_MS[code === "too-many-requests" ? code : "other"][failures];
      if (!wait) return refuse(message);
      await pause(wait);
    }
  };
}
