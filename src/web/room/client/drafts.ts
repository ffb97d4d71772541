import type { Room } from "../../../room/room.ts";
import { readStored, useStored, writeStored } from "../../ui/stored.ts";
import { roomKey } from "./memberships.ts";
import { newRequestId } from "./sender.ts";

/** Half-written text. Its id goes with it, so that sending it again after a reload posts it once. */
export interface Draft {
  readonly text: string;
  readonly id: string;
}

const EMPTY: Draft = { text: "", id: "" };

/** The role-play that goes with the next action. */
export const ACTION_DRAFT = "action";

const keyOf = (room: Pick<Room, "id">, place: string) => roomKey(room.id, `draft.${place}`);

export function useDraft(room: Room, place: string): [Draft, (text: string) => void] {
  const [draft, store] = useStored(keyOf(room, place), EMPTY);
  return [draft, (text) => store(text ? { text, id: newRequestId() } : undefined)];
}

export const readDraft = (room: Room, place: string): Draft => readStored(keyOf(room, place)) ?? EMPTY;

/** Removes what was sent, and keeps whatever has been typed since. */
export function clearSent(room: Room, place: string, sent: Draft): void {
  const { text } = readDraft(room, place);
  if (!text.startsWith(sent.text)) return;
  const rest = text.slice(sent.text.length);
  writeStored(keyOf(room, place), rest ? { text: rest, id: newRequestId() } : undefined);
}
