import type { Look } from "../../match/look.ts";
import type { SettingsRefusal } from "../../match/match.ts";
import { sameJson } from "../../match/patch.ts";
import { accept, itemAt, type Result, refuse } from "../../rules/result.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import type { ActionOf } from "../actions.ts";
import { MAX_SHEET_BYTES } from "../limits.ts";
import type { RoomRefusal } from "../refusals.ts";
import { isVacant, seatsOf } from "../seats.ts";
import { abridged, fieldsOf, sameSheet } from "../sheets.ts";
import type { Terms } from "../terms.ts";
import { freeingName } from "../vacant-names.ts";
import { because, type Draft, type Objection } from "./draft.ts";

const isTooLarge = (fighter: object): boolean =>
  new TextEncoder().encode(JSON.stringify(fighter)).length > MAX_SHEET_BYTES;

export function checkTerms(
  rules: RuleSet,
  terms: Terms,
  settings: object,
): Result<Terms, SettingsRefusal | RoomRefusal> {
  const parsed = rules.settingsSchema.safeParse(settings);
  if (!parsed.success) return refuse({ code: "bad-settings", issues: parsed.error.issues });
  const large = parsed.data.fighters.find(isTooLarge);
  if (large) return refuse({ code: "sheet-too-large", name: large.name, limit: MAX_SHEET_BYTES });
  return accept({ ...terms, settings: parsed.data });
}

export function inviteToVacantSeats(draft: Draft): undefined {
  for (const [index, seat] of draft.room.seats.entries()) {
    if (isVacant(seat) && !seat.invite) draft.add({ type: "invited", seat: index, serial: draft.room.invites });
  }
}

export function setTerms(draft: Draft, action: ActionOf<"set-terms">): Objection {
  const { room } = draft;
  if (room.state) return because({ code: "terms-frozen" });
  if (action.revision !== room.revision) return because({ code: "stale-terms" });
  const terms = checkTerms(room.rules, action.terms, action.terms.settings);
  if (!terms.ok) return terms.refusal;
  const { fighters } = terms.value.settings;
  const seats = action.seats ?? fighters.map((_, index) => (index < room.seats.length ? index : null));
  const kept = seats.filter((from) => from !== null);
  if (seats.length !== fighters.length || new Set(kept).size < kept.length || kept.some((from) => !room.seats[from])) {
    return because({ code: "bad-seats" });
  }
  for (const [seat, { player }] of room.seats.entries()) {
    if (player === null || player === draft.stamp.by) continue;
    const before = itemAt(room.terms.settings.fighters, seat);
    const after = fighters[seats.indexOf(seat)];
    if (!after || !sameSheet(before, after)) return because({ code: "not-your-seat", seat });
  }
  if (sameJson(room.terms, terms.value) && seats.every((from, index) => from === index)) return;
  draft.add(abridged(room, { type: "terms-set", terms: terms.value, seats, seat: null }));
  return !room.organiser && draft.room.seats.every(({ player }) => player === null)
    ? because({ code: "player-needed" })
    : inviteToVacantSeats(draft);
}

/** A character arrives without a side, so the seat's own shared fields fill in what it leaves out. */
export function bringFighter(draft: Draft, seat: number, fighter?: object, look?: Look): Objection {
  if (look) draft.add({ type: "look-set", seat, look });
  if (!fighter) return;
  const renaming = freeingName(draft.room, seat, fighter);
  if (renaming) draft.add(abridged(draft.room, renaming));
  const { rules, terms, state, organiser } = draft.room;
  if (state) return because({ code: "terms-frozen" });
  const isLocked = draft.requireUnlocked() !== undefined;
  const fighters = terms.settings.fighters.map((old, index) =>
    index === seat ? { ...fieldsOf(old, true), ...(isLocked ? fieldsOf(fighter, false) : fighter) } : old,
  );
  const changed = checkTerms(rules, terms, { ...terms.settings, fighters });
  if (!changed.ok) return changed.refusal;
  if (sameJson(itemAt(terms.settings.fighters, seat), itemAt(changed.value.settings.fighters, seat))) return;
  // An entrant fights with the character that the event admitted.
  if (organiser?.event) return because({ code: "terms-of-event" });
  const arrives = organiser?.locked && draft.facts.some(({ type }) => type === "joined");
  const fact = { type: "terms-set" as const, terms: changed.value, seats: [...fighters.keys()], seat };
  return draft.add(abridged(draft.room, arrives ? { ...fact, keepsAcceptance: true } : fact));
}

/** Any player may set the fighter and look of a seat that no other player holds. */
export function setFighter(draft: Draft, seat: number, fighter?: object, look?: Look): Objection {
  const unheld = draft.room.seats[seat]?.player === null;
  return (unheld ? draft.requireUnlocked() : draft.requireSeat(seat)) ?? bringFighter(draft, seat, fighter, look);
}

export function setBot(draft: Draft, seat: number, bot: string | null): Objection {
  const { rules, seats } = draft.room;
  const held = seats[seat];
  if (!held) return because({ code: "no-such-seat", seat });
  if (held.player !== null) return because({ code: "seat-taken", seat });
  if (bot !== null && !draft.context.hasBot(rules, bot)) return because({ code: "unknown-bot", bot });
  return held.bot === bot ? undefined : draft.add({ type: "bot-set", seat, bot });
}

export function acceptTerms(draft: Draft, revision: number): Objection {
  const { room } = draft;
  if (revision !== room.revision) return because({ code: "stale-terms" });
  const done = seatsOf(room, draft.stamp.by).every((seat) => room.seats[seat]?.accepted);
  return done ? because({ code: "already-accepted" }) : draft.add({ type: "accepted" });
}
