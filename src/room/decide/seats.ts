import { removalRefusal } from "../consent.ts";
import { absentFrom, isOrganiser, isVacant } from "../seats.ts";
import { because, type Draft, type Objection } from "./draft.ts";

export function takeSeat(draft: Draft, seat: number): Objection {
  const held = draft.room.seats[seat];
  const player = draft.stamp.by;
  if (!held) return because({ code: "no-such-seat", seat });
  if (player === null) return because({ code: "not-a-player" });
  return isVacant(held) ? draft.add({ type: "joined", seat, player }) : because({ code: "seat-taken", seat });
}

export function leaveSeat(draft: Draft, seat: number): Objection {
  const last = !draft.room.organiser && draft.room.seats.filter(({ player }) => player !== null).length === 1;
  return draft.requireSeat(seat) ?? (last ? because({ code: "player-needed" }) : draft.add({ type: "left", seat }));
}

/** The organiser need not wait. In an event nobody else can, since nobody loses on time. */
function requireAbsent(draft: Draft, seat: number): Objection {
  if (isOrganiser(draft.room, draft.stamp.by)) return removalRefusal(draft.room, draft.stamp.by);
  if (draft.room.organiser?.event) return because({ code: "not-the-organiser" });
  const from = absentFrom(draft.room, seat);
  if (from === null || from > draft.stamp.at) return because({ code: "not-absent", seat, from });
  return removalRefusal(draft.room, draft.stamp.by);
}

/** A new invite ends the seat's earlier one. It may be for a vacant seat, one's own, or an absent player's. */
export function invite(draft: Draft, seat: number): Objection {
  const held = draft.room.seats[seat];
  if (!held) return because({ code: "no-such-seat", seat });
  if (held.bot !== null) return because({ code: "seat-taken", seat });
  if (held.retired !== null) return because({ code: "seat-retired", seat });
  const isOwn = held.player === draft.stamp.by;
  const objection = held.player === null ? draft.requireUnlocked() : isOwn ? undefined : requireAbsent(draft, seat);
  return objection ?? draft.add({ type: "invited", seat, serial: draft.room.invites });
}

/** Before the start this frees the seat. After it, the fighter concedes and the seat is asked for nothing more. */
export function retire(draft: Draft, seat: number): Objection {
  const held = draft.room.seats[seat];
  if (!held) return because({ code: "no-such-seat", seat });
  if (held.player === draft.stamp.by) return because({ code: "not-absent", seat, from: null });
  const objection = requireAbsent(draft, seat) ?? (draft.room.state ? undefined : draft.requireOwnTerms());
  if (objection) return objection;
  draft.add({ type: "retired", seat });
  // The rules refuse this for a fighter who has already fallen, and then there is nothing to concede.
  draft.play({ type: "concede", fighter: seat });
}
