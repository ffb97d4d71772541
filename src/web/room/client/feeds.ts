import { call, type Failure, replyOf } from "./api.ts";
import type { Device } from "./device.ts";

/** Where a room or an event is in the API. */
export interface LogAddress {
  readonly id: string;
  readonly path: string;
  /** A route whose short answer has the log's `length`. */
  readonly lengthPath: string;
}

/** Hears a log's entries, whichever way they come. */
export interface Follower {
  /** The server has been reached. */
  opened(): void;
  entry(entry: object): void;
  /** Every entry so far has been sent. */
  ready(now: number): void;
  ping(now: number): void;
  /** The entries that the follower has are not the server's. */
  reset(): void;
  lost(failure?: Failure): void;
  /** The server has at least this many entries. */
  counted(length: number): void;
}

export interface Feed {
  /** Finds out whether the feed still works. If not, its follower hears. */
  probe(): void;
}

/** Follows a log from the cursor `after`, until `signal` is aborted. */
type OpenFeed = (device: Device, log: LogAddress, after: string, follower: Follower, signal: AbortSignal) => Feed;

export const socketFeed: OpenFeed = ({ socket, language }, { id: room }, after, follower, signal) => {
  const unfollow = socket.request({ type: "follow", room, after, language: language() }, (frame) => {
    if (frame.type === "entry") follower.entry(frame.entry);
    else if (frame.type === "ready" || frame.type === "ping") follower[frame.type](frame.now);
    else if (frame.type === "answer") {
      const reply = replyOf(frame.status, frame.body);
      if (!reply.ok) follower.lost(reply.refusal);
    } else follower[frame.type]();
  });
  signal.addEventListener("abort", unfollow);
  follower.opened();
  return { probe: () => socket.probe() };
};

/** Server-sent events. A stream cannot be asked anything, so its probe compares it with the log's length. */
export const streamFeed: OpenFeed = (device, { path, lengthPath }, after, follower, signal) => {
  const source = device.openStream(`${device.apiUrl}${path}/stream?after=${after}`);
  const summary = () => call<{ length: number }>(device, lengthPath, { signal });
  signal.addEventListener("abort", () => source.close());
  source.addEventListener("open", () => follower.opened());
  source.addEventListener("message", ({ data }) => follower.entry(JSON.parse(data)));
  source.addEventListener("ready", ({ data }) => follower.ready(JSON.parse(data).now));
  source.addEventListener("ping", ({ data }) => follower.ping(JSON.parse(data).now));
  source.addEventListener("reset", () => follower.reset());
  source.addEventListener("error", async () => {
    source.close();
    // An EventSource never says why it was turned away.
    const reply = await summary();
    if (!signal.aborted) follower.lost(reply.ok ? undefined : reply.refusal);
  });
  let probing = false;
  return {
    async probe() {
      if (probing) return;
      probing = true;
      const reply = await summary();
      probing = false;
      if (signal.aborted) return;
      if (reply.ok) follower.counted(reply.value.length);
      else if (reply.refusal.code !== "too-many-requests") follower.lost(reply.refusal);
    },
  };
};
