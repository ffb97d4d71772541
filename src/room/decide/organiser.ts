import { itemAt } from "../../rules/result.ts";
import type { ActionOf } from "../actions.ts";
import { isOrganiser, isVacant } from "../seats.ts";
import { because, type Draft, type Objection } from "./draft.ts";
import { checkTerms } from "./terms.ts";

const requireOrganiser = ({ room, stamp }: Draft): Objection =>
  isOrganiser(room, stamp.by) ? undefined : because({ code: "not-the-organiser" });

export function lockTerms(draft: Draft, locked: boolean): Objection {
  const objection = requireOrganiser(draft) ?? draft.requirePreparing() ?? draft.requireOwnTerms();
  return (
    objection ?? (draft.room.organiser?.locked === locked ? undefined : draft.add({ type: "terms-locked", locked }))
  );
}

/** Opening it again gives a new link, and ends the old one. Where there is no organiser, any player may. */
export function recruit(draft: Draft, open: boolean): Objection {
  const objection =
    (draft.room.organiser ? requireOrganiser(draft) : undefined) ?? draft.requirePreparing() ?? draft.requireOwnTerms();
  return objection ?? draft.add({ type: "recruiting", serial: open ? draft.room.invites : null });
}

/** Starts with those who have come. Their acceptance stands, since they came to a room that was filling. */
export function startWithSeated(draft: Draft): Objection {
  const objection = requireOrganiser(draft) ?? draft.requirePreparing() ?? draft.requireOwnTerms();
  if (objection) return objection;
  const { rules, terms, seats } = draft.room;
  const kept = [...seats.keys()].filter((seat) => !isVacant(itemAt(seats, seat)));
  const waiting = kept.filter((seat) => seats[seat]?.player !== null && !seats[seat]?.accepted);
  if (waiting.length > 0) return because({ code: "not-accepted", seats: waiting });
  if (kept.length < 2) return because({ code: "too-few-seated" });
  if (terms.settings.start && kept.length < seats.length) return because({ code: "start-needs-everyone" });
  const fighters = kept.map((seat) => itemAt(terms.settings.fighters, seat));
  const fewer = checkTerms(rules, { ...terms, startsAt: null }, { ...terms.settings, fighters });
  return fewer.ok
    ? draft.add({ type: "terms-set", terms: fewer.value, seats: kept, seat: null, keepsAcceptance: true })
    : fewer.refusal;
}

/** The match ends as a concession or an agreed draw would end it, so no die is involved. */
export function rule(draft: Draft, { winner, reason }: ActionOf<"ruling">): Objection {
  const { rules, terms, state } = draft.room;
  const objection = requireOrganiser(draft);
  if (objection || !state) return objection ?? because({ code: "not-started" });
  if (state.outcome) return { code: "match-over" };
  const sides = rules.sides(terms.settings);
  if (winner !== null && sides[winner] === undefined) return because({ code: "no-such-seat", seat: winner });
  draft.add({ type: "ruled", winner, reason });
  if (winner === null) return draft.play({ type: "draw" });
  // Whoever is out later places higher, so those with the least HP go first.
  const hpOf = (fighter: number) => rules.gauges?.hp?.(state, fighter).value ?? 0;
  const losers = [...sides.keys()].filter((fighter) => sides[fighter] !== sides[winner]);
  // The rules refuse this for a fighter who has already fallen, and then there is nothing to concede.
  for (const fighter of losers.sort((one, other) => hpOf(one) - hpOf(other))) draft.play({ type: "concede", fighter });
  return draft.room.state?.outcome?.winners.includes(winner)
    ? undefined
    : because({ code: "winner-is-out", seat: winner });
}
