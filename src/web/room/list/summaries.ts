import { useEffect, useState } from "react";
import type { Summary } from "../../../room/wire.ts";
import { followRematch, forget, membershipOf } from "../browser/memberships.ts";
import { thisBrowser } from "../browser/this-browser.ts";
import { call, type Reply } from "../client/api.ts";

const REFRESH_MS = 30_000;
const RETRY_MS = 2000;

type Replies = Readonly<Record<string, Reply<Summary>>>;

/** Finished rooms are asked about once, and the others for as long as the list is in view. `ids` are joined by spaces. */
export function useSummaries(ids: string): Replies {
  const [replies, setReplies] = useState<Replies>({});
  useEffect(() => {
    const open = new Set(ids.split(" ").filter(Boolean));
    const stop = new AbortController();
    const { signal } = stop;
    const asking = new Set<string>();
    const ask = async (id: string) => {
      if (document.hidden || signal.aborted || asking.has(id)) return;
      asking.add(id);
      const reply = await call<Summary>(thisBrowser, `rooms/${id}`, { signal });
      asking.delete(id);
      if (signal.aborted) return;
      if (!reply.ok && reply.refusal.code === "unreachable") setTimeout(ask, RETRY_MS, id);
      if (!reply.ok && reply.refusal.code === "room-deleted") return forget(id);
      if (reply.ok && reply.value.rematch && !membershipOf(id)?.followed) followRematch(id, reply.value.rematch);
      if (reply.ok ? reply.value.phase === "finished" : !reply.refusal.passing) open.delete(id);
      setReplies((known) => ({ ...known, [id]: reply }));
    };
    const refresh = () => [...open].map(ask);
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh, { signal });
    return () => {
      clearInterval(timer);
      stop.abort();
    };
  }, [ids]);
  return replies;
}
