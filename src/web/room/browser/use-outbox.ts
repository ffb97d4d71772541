import { useEffect } from "react";
import { useStored } from "../../ui/stored.ts";
import type { Parcel } from "../client/deliver.ts";
import { OUTBOX_KEY, Outbox, type Queued } from "../client/outbox.ts";
import { thisBrowser } from "./this-browser.ts";

/** A request that another tab queued is that tab's to send, unless it is still there after this long. */
const TAKE_UP_MS = 3000;

const NONE: readonly Queued[] = [];

export const outbox = /* @__PURE__ */ new Outbox(thisBrowser);

/** The requests of all this browser's tabs. */
export const useQueue = (): readonly Queued[] => useStored(OUTBOX_KEY, NONE)[0];

export const isUnanswered = ({ refusal }: Queued): boolean => refusal === undefined;

/** What the player wrote in a request. */
export function textIn(parcel: Parcel): string | undefined {
  if (parcel.path === "event-actions") {
    const { action } = parcel.body;
    if (action.type === "edit") return `${action.name}\n${action.description}`;
    return ["address" in action && action.address, "note" in action && action.note].filter(Boolean).join("\n");
  }
  if (parcel.path !== "actions") return undefined;
  const { action } = parcel.body;
  return "text" in action ? action.text : "post" in action ? action.post : undefined;
}

/** The page that sent a post is gone, and cannot clear its box. An action's role-play is settled by its room. */
async function clearDraftOf({ room, path, body }: Parcel): Promise<void> {
  if (path !== "actions" || body.action.type !== "post") return;
  // The front page, which has this module, needs nothing else of a room.
  const { clearSent } = await import("./drafts.ts");
  clearSent({ id: room }, body.action.thread, { text: body.action.text, id: body.id });
}

const resume = () => outbox.resume(clearDraftOf);

/** Sends what was left unsent by a reload or a closed tab. */
export function useOutboxUpkeep(): void {
  const queue = useQueue();
  useEffect(resume, []);
  useEffect(() => {
    if (!queue.some(isUnanswered)) return;
    const timer = setTimeout(resume, TAKE_UP_MS);
    return () => clearTimeout(timer);
  }, [queue]);
}
