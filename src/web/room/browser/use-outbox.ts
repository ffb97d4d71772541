import { useEffect } from "react";
import type { Room } from "../../../room/room.ts";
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
  if (parcel.path !== "actions") return undefined;
  const { action } = parcel.body;
  return "text" in action ? action.text : "post" in action ? action.post : undefined;
}

/** The page that sent it is gone, and cannot clear its box. */
async function clearDraftOf(parcel: Parcel): Promise<void> {
  const text = textIn(parcel);
  if (parcel.path !== "actions" || !text || parcel.body.action.type === "correct") return;
  const { id, action } = parcel.body;
  // The front page, which has this module, needs nothing else of a room.
  const { ACTION_DRAFT, clearSent } = await import("./drafts.ts");
  clearSent({ id: parcel.room } as Room, action.type === "post" ? action.thread : ACTION_DRAFT, { text, id });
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
