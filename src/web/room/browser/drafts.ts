import type { PlayerId, Room } from "../../../room/room.ts";
import { withLine } from "../../match/table.ts";
import { readStored, useStored, writeStored } from "../../ui/stored.ts";
import { roomKey } from "../client/device.ts";
import { newRequestId } from "../client/sender.ts";

/** Half-written text. Its id goes with it, so that sending it again after a reload posts it once. */
interface Draft {
  readonly text: string;
  readonly portrait?: number;
  readonly id: string;
  /** How many entries the room had when this text first went with an action. */
  readonly sentFrom?: number;
}

export type Written = Pick<Draft, "text" | "portrait">;

const EMPTY: Draft = { text: "", id: "" };

/** The role-play that goes with the next action. */
export const ACTION_DRAFT = "action";

const keyOf = (room: Pick<Room, "id">, place: string) => roomKey(room.id, `draft.${place}`);

export function useDraft(room: Room, place: string): [Draft, (change: Partial<Written>) => void] {
  const [draft, store] = useStored(keyOf(room, place), EMPTY);
  const edit = (change: Partial<Written>) => {
    const { text, portrait } = { ...draft, ...change };
    store(text || portrait ? { text, portrait, id: newRequestId() } : undefined);
  };
  return [draft, edit];
}

export const readDraft = (room: Pick<Room, "id">, place: string): Draft => readStored(keyOf(room, place)) ?? EMPTY;

export function addToActionDraft(room: Room, line: string): void {
  const { sentFrom: _, ...draft } = readDraft(room, ACTION_DRAFT);
  writeStored(keyOf(room, ACTION_DRAFT), { ...draft, text: withLine(draft.text, line), id: newRequestId() });
}

/** Drops a draft that has been posted. One that has been edited since stays whole. */
export function clearSent(room: Pick<Room, "id">, place: string, sent: Draft): void {
  if (readDraft(room, place).id === sent.id) writeStored(keyOf(room, place), undefined);
}

/** Notes that the role-play is on its way with an action. It stays in its box until the room shows it posted. */
export function markSent(room: Room, draft: Draft): void {
  const unedited = readDraft(room, ACTION_DRAFT).id === draft.id;
  if (unedited) writeStored(keyOf(room, ACTION_DRAFT), { ...draft, sentFrom: draft.sentFrom ?? room.length });
}

/**
 * Drops an action's role-play once it is posted, which may be after a reload or an offer's answer. After the result
 * there is no action left for it, so it moves to the thread's own box.
 */
export function settleActionDraft(room: Room, player: PlayerId | null): void {
  const draft = readDraft(room, ACTION_DRAFT);
  if (!draft.text) return;
  const last = room.threads.roleplay.findLast(({ by, move }) => by === player && move !== null);
  const posted = last?.text === draft.text.trimEnd() && last.number >= (draft.sentFrom ?? Infinity);
  if (!posted && !room.state?.outcome) return;
  const waiting = readDraft(room, "roleplay");
  const portrait = waiting.portrait ?? draft.portrait;
  const text = [waiting.text, draft.text].filter(Boolean).join("\n");
  if (!posted) writeStored(keyOf(room, "roleplay"), { text, portrait, id: newRequestId() });
  clearSent(room, ACTION_DRAFT, draft);
}
