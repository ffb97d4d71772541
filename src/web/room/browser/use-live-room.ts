import { useEffect, useMemo } from "react";
import { LiveRoom } from "../client/live-room.ts";
import { followInPage } from "./follow-in-page.ts";
import { thisBrowser } from "./this-browser.ts";

/** Follows a room for as long as the component is on the page. */
export function useLiveRoom(id: string): LiveRoom {
  const live = useMemo(() => new LiveRoom(thisBrowser, id), [id]);
  useEffect(() => {
    const stop = new AbortController();
    followInPage(live, stop.signal);
    return () => stop.abort();
  }, [live]);
  return live;
}
