import * as z from "zod";
import { anyAdjustmentSchema } from "../../rules/adjust.ts";
import { adjusting } from "../../rules/input.ts";
import type { ActionOf, Proposal } from "../actions.ts";
import { offerRefusal } from "../consent.ts";
import { deletionOf } from "../entries.ts";
import type { Offer } from "../room.ts";
import { awaitedSeats, seatsOf } from "../seats.ts";
import { because, checked, Draft, type Objection } from "./draft.ts";

/** What is posted with an action. */
export type Roleplay = Pick<ActionOf<"command">, "post" | "portrait">;

export function propose(draft: Draft, { proposal, moves }: ActionOf<"offer">): Objection {
  if (draft.room.offer) return because({ code: "offer-pending" });
  if (moves !== draft.room.moves) return because({ code: "stale-request" });
  if (proposal.type !== "adjust") return offer(draft, proposal);
  const adjustments = checked(z.array(anyAdjustmentSchema(draft.room.rules)), proposal.adjustments);
  return adjustments.ok ? offer(draft, { ...proposal, adjustments: adjustments.value }) : adjustments.refusal;
}

/** Only what could be carried out may be offered. Play waits, so it still can be when the last answer comes. */
export function offer(draft: Draft, proposal: Proposal, { post, portrait }: Roleplay = {}): Objection {
  const objection = tryOut(draft, proposal) ?? offerRefusal(draft.room, draft.stamp.by, proposal.type);
  return objection ?? draft.add({ type: "offered", proposal, post, ...(portrait && { portrait }) });
}

const tryOut = ({ room, stamp, context }: Draft, proposal: Proposal): Objection =>
  carryOut(new Draft(room, stamp.by, context), proposal);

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

/** Carries out an offer that nobody is left to answer, and drops one that a concession or a change of seats has overtaken. */
export function settleOffer(draft: Draft): void {
  const open = draft.room.offer;
  if (!open) return;
  const movedOn = open.proposal.type !== "delete" && draft.facts.some(({ type }) => type === "moved");
  const overtaken = movedOn || offerRefusal(draft.room, open.by, open.proposal.type) !== undefined;
  if (!overtaken && awaitedSeats(draft.room).length > 0) return;
  // The rules may have been corrected since the offer was made.
  const possible = !overtaken && !tryOut(draft, open.proposal);
  draft.add({ type: "offer-closed", outcome: possible ? "accepted" : "lapsed" });
  if (!possible) return;
  postHeldRoleplay(draft, open);
  carryOut(draft, open.proposal);
}

function postHeldRoleplay(draft: Draft, { proposal, post, portrait, by }: Offer): void {
  if (proposal.type !== "command" || !post || by === null) return;
  draft.add({
    type: "posted",
    thread: "roleplay",
    seat: proposal.fighter,
    name: null,
    text: post,
    ...(portrait && { portrait }),
    author: by,
  });
}

function carryOut(draft: Draft, proposal: Proposal): Objection {
  switch (proposal.type) {
    case "delete":
      return draft.add(deletionOf(draft.room.organiser?.event));
    case "draw":
    case "command":
    case "rewind":
      return draft.play(proposal);
    case "adjust":
      return draft.play(adjusting(proposal.adjustments, proposal.reason));
  }
}
