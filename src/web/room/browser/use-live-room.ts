import { useEffect, useMemo } from "react";
import { LiveRoom } from "../client/live-room.ts";
import { thisBrowser } from "./this-browser.ts";

/** Follows a room for as long as the component is on the page. */
export function useLiveRoom(id: string): LiveRoom {
  const live = useMemo(() => new LiveRoom(thisBrowser, id), [id]);
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    // Over HTTP/1.1 a browser has six connections to a host, so a hidden tab polls once another tab wants a stream.
    const tabs = new BroadcastChannel("mogisen-streams");
    tabs.onmessage = () => document.hidden && live.makeWay();
    document.addEventListener("visibilitychange", () => (document.hidden ? live.hide() : live.wake()), { signal });
    addEventListener("online", () => live.reconnect(), { signal });
    addEventListener("offline", () => live.wentOffline(), { signal });
    if (document.hidden) live.hide();
    live.follow(signal, () => tabs.postMessage(null));
    return () => {
      stop.abort();
      tabs.close();
    };
  }, [live]);
  return live;
}
