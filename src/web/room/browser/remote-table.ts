import { useMemo } from "react";
import type { Match } from "../../../match/match.ts";
import type { Move } from "../../../match/record.ts";
import type { Table } from "../../match/table.ts";
import { actionFor } from "../client/action-for.ts";
import { useVisit } from "../visit.ts";
import { ACTION_DRAFT, clearSent, readDraft } from "./drafts.ts";

export function useRemoteTable(match: Match): Table {
  const { room, mySeats, latest, send, guard, busy } = useVisit();
  const looks = useMemo(() => room.seats.map(({ look }) => look), [room.seats]);
  const controls = (fighter: number) => !room.offer && mySeats.includes(fighter);

  /** The first move answers what the player saw. The rest, such as further typed dice, answer whatever is open by then. */
  async function play(moves: readonly Move[]): Promise<void> {
    for (const [index, move] of moves.entries()) {
      const skippedByServer = index > 0 && move.type === "roll" && move.dice === null;
      if (skippedByServer) continue;
      const draft = readDraft(room, ACTION_DRAFT);
      const post = index === 0 && draft.text.trim() ? draft.text : undefined;
      const action = actionFor(index === 0 ? match : (latest().match ?? match), move, post);
      if (!action || !(await send(action))) return;
      if ("post" in action && post) clearSent(room, ACTION_DRAFT, draft);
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
    submit: (moves) => guard(() => play(moves)),
  };
}
