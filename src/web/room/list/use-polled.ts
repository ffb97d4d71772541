import { useEffect, useState } from "react";
import { thisBrowser } from "../browser/this-browser.ts";
import { call, type Reply } from "../client/api.ts";

const REFRESH_MS = 30_000;
const RETRY_MS = 2000;

export interface Polling<Value> {
  readonly path: "rooms" | "events";
  /** What is over is asked about only once. */
  isOver(value: Value): boolean;
  onReply(id: string, reply: Reply<Value>): void;
}

/** Asks how each of these stands, for as long as the list is in view. `ids` are joined by spaces. */
export function usePolled<Value>(ids: string, polling: Polling<Value>): Readonly<Record<string, Reply<Value>>> {
  const [replies, setReplies] = useState<Record<string, Reply<Value>>>({});
  useEffect(() => {
    const open = new Set(ids.split(" ").filter(Boolean));
    const stop = new AbortController();
    const { signal } = stop;
    const asking = new Set<string>();
    const ask = async (id: string) => {
      if (document.hidden || signal.aborted || asking.has(id)) return;
      asking.add(id);
      const reply = await call<Value>(thisBrowser, `${polling.path}/${id}`, { signal });
      asking.delete(id);
      if (signal.aborted) return;
      if (!reply.ok && reply.refusal.code === "unreachable") setTimeout(ask, RETRY_MS, id);
      polling.onReply(id, reply);
      if (reply.ok ? polling.isOver(reply.value) : !reply.refusal.passing) open.delete(id);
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
  }, [ids, polling]);
  return replies;
}
