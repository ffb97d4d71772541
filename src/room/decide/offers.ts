import * as z from "zod";
import { anyAdjustmentSchema } from "../../rules/adjust.ts";
import { adjusting } from "../../rules/input.ts";
import type { ActionOf, Proposal } from "../actions.ts";
import { awaitedSeats, seatsOf } from "../seats.ts";
import { because, checked, Draft, type Objection } from "./draft.ts";

export function propose(draft: Draft, { proposal, moves }: ActionOf<"offer">): Objection {
  if (draft.room.offer) return because({ code: "offer-pending" });
  if (moves !== draft.room.moves) return because({ code: "stale-request" });
  if (proposal.type !== "adjust") return offer(draft, proposal);
  const adjustments = checked(z.array(anyAdjustmentSchema(draft.room.rules)), proposal.adjustments);
  return adjustments.ok ? offer(draft, { ...proposal, adjustments: adjustments.value }) : adjustments.refusal;
}

/** Only what could be carried out may be offered. Play waits, so it still can be when the last answer comes. */
export function offer(draft: Draft, proposal: Proposal): Objection {
  const trial = new Draft(draft.room, draft.stamp.by, draft.context);
  return carryOut(trial, proposal) ?? draft.add({ type: "offered", proposal });
}

export function answer(draft: Draft, action: ActionOf<"answer">): Objection {
  const { room } = draft;
  if (room.offer?.id !== action.offer) return because({ code: "stale-offer" });
  const awaited = awaitedSeats(room);
  const asked = seatsOf(room, draft.stamp.by).some((seat) => awaited.includes(seat));
  if (!asked) return because({ code: "not-asked" });
  return draft.add(action.agree ? { type: "agreed" } : { type: "offer-closed", outcome: "declined" });
}

export function withdraw(draft: Draft, action: ActionOf<"withdraw">): Objection {
  const open = draft.room.offer;
  if (open?.id !== action.offer) return because({ code: "stale-offer" });
  if (open.by !== draft.stamp.by) return because({ code: "not-your-offer" });
  return draft.add({ type: "offer-closed", outcome: "withdrawn" });
}

/** Carries out an offer that nobody is left to answer, and drops one that a concession has overtaken. */
export function settleOffer(draft: Draft): void {
  const open = draft.room.offer;
  if (!open) return;
  const overtaken = open.proposal.type !== "delete" && draft.facts.some(({ type }) => type === "moved");
  if (!overtaken && awaitedSeats(draft.room).length > 0) return;
  // The rules may have been corrected since the offer was made.
  const possible = !overtaken && !carryOut(new Draft(draft.room, draft.stamp.by, draft.context), open.proposal);
  draft.add({ type: "offer-closed", outcome: possible ? "accepted" : "lapsed" });
  if (possible) carryOut(draft, open.proposal);
}

function carryOut(draft: Draft, proposal: Proposal): Objection {
  switch (proposal.type) {
    case "delete":
      return draft.add({ type: "deleted" });
    case "draw":
    case "command":
    case "rewind":
      return draft.play(proposal);
    case "adjust":
      return draft.play(adjusting(proposal.adjustments, proposal.reason));
  }
}
