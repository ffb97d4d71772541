import { useEffect, useState, useSyncExternalStore } from "react";
import type { Thread } from "../../../room/actions.ts";
import type { Line } from "../../../room/room.ts";
import { useStored } from "../../ui/stored.ts";
import { roomKey } from "../client/device.ts";
import { useVisit } from "../visit.ts";

/** The number of the last entry that the reader has had before them. */
const useReadTo = (thread: Thread) => useStored(roomKey(useVisit().room.id, `read.${thread}`), -1);

function watchVisibility(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

/** How many entries by other people the reader has not seen in a thread. */
export function useUnreadCount(thread: Thread): number {
  const { room, player } = useVisit();
  const [readTo] = useReadTo(thread);
  const lines: readonly Line[] = room.threads[thread];
  const fresh = lines.slice(lines.findLastIndex(({ number }) => number <= readTo) + 1);
  const others = fresh.filter(({ type, by }) => type !== "notice" && (by === null || by !== player));
  return new Set(others.map(({ number }) => number)).size;
}

/** Marks a thread as read while it is on show. Gives the entry before which it had been read, if there was more. */
export function useReading(thread: Thread): number | undefined {
  const { room } = useVisit();
  const [readTo, setReadTo] = useReadTo(thread);
  const unread = useUnreadCount(thread);
  const [leftOff] = useState(unread > 0 && readTo >= 0 ? readTo : undefined);
  const hidden = useSyncExternalStore(watchVisibility, () => document.hidden);
  const last = room.threads[thread].at(-1)?.number ?? -1;
  useEffect(() => {
    if (!hidden) setReadTo(last);
  }, [hidden, last, setReadTo]);
  return leftOff;
}

/** The same for the timeline, which shows two threads. One that was still empty was read as far as the other. */
export function useReadingBoth(): number | undefined {
  const [refereeReadTo] = useReadTo("referee");
  const unreadPosts = useUnreadCount("roleplay");
  const [referee, roleplay] = [useReading("referee"), useReading("roleplay")];
  const [firstPost] = useState(unreadPosts > 0 && refereeReadTo >= 0 ? refereeReadTo : undefined);
  const marks = [referee, roleplay ?? firstPost].filter((number) => number !== undefined);
  return marks.length > 0 ? Math.max(...marks) : undefined;
}
