import type { PlayerId, Room } from "../../../room/room.ts";
import { readStored, useStored, writeStored } from "../../ui/stored.ts";
import { roomKey } from "../client/device.ts";
import { newRequestId } from "../client/sender.ts";

/** Half-written text. Its id goes with it, so that sending it again after a reload posts it once. */
interface Draft {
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

/**
 * Role-play for an action is dropped if it went out just before a reload. After the result there is no action left
 * for it, so it moves to the thread's own box.
 */
export function settleActionDraft(room: Room, player: PlayerId | null): void {
  const draft = readDraft(room, ACTION_DRAFT);
  if (!draft.text) return;
  const posted = room.threads.roleplay.findLast(({ by }) => by === player)?.text === draft.text.trimEnd();
  if (!posted && !room.state?.outcome) return;
  const text = [readDraft(room, "roleplay").text, draft.text].filter(Boolean).join("\n");
  if (!posted) writeStored(keyOf(room, "roleplay"), { text, id: newRequestId() });
  clearSent(room, ACTION_DRAFT, draft);
}
