import { useMemo } from "react";
import type { Match } from "../../../match/match.ts";
import type { Move } from "../../../match/record.ts";
import { MAX_POST_LENGTH } from "../../../room/limits.ts";
import { bilingual } from "../../../text/language.ts";
import type { Table } from "../../match/table.ts";
import { useWords } from "../../ui/language.ts";
import { toast } from "../../ui/toast.tsx";
import { actionFor } from "../client/action-for.ts";
import { isPostable } from "../threads/PostBox.tsx";
import { useVisit } from "../visit.ts";
import { ACTION_DRAFT, addToActionDraft, markSent, readDraft } from "./drafts.ts";

const TOO_LONG = bilingual(
  `ロールは${MAX_POST_LENGTH}文字までです。短くしてから、もう一度行動してください。`,
  `Role-play can have up to ${MAX_POST_LENGTH} characters. Shorten it, then act again.`,
);

/** Role-play goes with an attack and not with the step towards it, so that the two are declined or undone together. */
function carrierOfRoleplay(moves: readonly Move[]): number {
  const command = moves.findLastIndex(({ type }) => type === "command");
  return command >= 0 ? command : moves.findIndex(({ type }) => type === "roll");
}

export function useRemoteTable(match: Match): Table {
  const tooLong = useWords(TOO_LONG);
  const { room, mySeats, latest, send, guard, busy } = useVisit();
  const looks = useMemo(() => room.seats.map(({ look }) => look), [room.seats]);
  const controls = (fighter: number) => !room.offer && !room.calledOff && mySeats.includes(fighter);

  /** The first move answers what the player saw. The rest, such as further typed dice, answer whatever is open by then. */
  async function play(moves: readonly Move[]): Promise<void> {
    const draft = readDraft(room, ACTION_DRAFT);
    const carrier = draft.text.trim() ? carrierOfRoleplay(moves) : -1;
    if (carrier >= 0 && !isPostable(draft.text, MAX_POST_LENGTH)) return toast(tooLong, "error");
    for (const [index, move] of moves.entries()) {
      const skippedByServer = index > 0 && move.type === "roll" && move.dice === null;
      if (skippedByServer) continue;
      const post = index === carrier ? draft.text : undefined;
      const action = actionFor(index === 0 ? match : (latest().match ?? match), move, post, draft.portrait);
      if (action && post) markSent(room, draft);
      if (!action || !(await send(action))) return;
    }
  }

  const { dice, odds, hints } = room.terms;
  return {
    match,
    looks,
    typedDice: dice === "typed",
    skipMoot: true,
    odds,
    hints,
    byAgreement: true,
    busy,
    controls,
    addRoleplay: (line) => addToActionDraft(room, line),
    submit: (moves) => guard(() => play(moves)),
  };
}
