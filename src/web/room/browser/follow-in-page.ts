import type { LiveLog } from "../client/live-log.ts";

/** Follows a room or an event until `signal` is aborted, and tells it of the tab and the network. */
export function followInPage<Loaded>(live: LiveLog<Loaded>, signal: AbortSignal): void {
  // Over HTTP/1.1 a browser has six connections to a host, so a hidden tab polls once another tab wants a stream.
  const tabs = new BroadcastChannel("mogisen-streams");
  tabs.onmessage = () => document.hidden && live.makeWay();
  document.addEventListener("visibilitychange", () => (document.hidden ? live.hide() : live.wake()), { signal });
  addEventListener("online", () => live.reconnect(), { signal });
  addEventListener("offline", () => live.wentOffline(), { signal });
  if (document.hidden) live.hide();
  live.follow(signal, () => tabs.postMessage(null));
  signal.addEventListener("abort", () => tabs.close());
}
