import { itemAt } from "../../rules/result.ts";
import type { EventFact } from "../entries.ts";
import { type ClubEvent, type EventMatch, entrantOf, holderOf } from "../event.ts";
import { MAX_OPEN_MATCHES, MAX_ROOMS_OF_PAIRING, MAX_SPARE_ROOMS } from "../limits.ts";
import { decidingRolls } from "../lots.ts";
import { type Fixture, scheduleOf } from "../schedule.ts";
import type { EventDraft } from "./draft.ts";

const hasLeft = ({ event }: EventDraft, seed: number): boolean => holderOf(event, seed).status === "withdrawn";

/** The first match of a pairing always has one. Draws, rewinds and replays could go on asking for more without end. */
function hasRoomLeft({ matches }: ClubEvent, pairing: number): boolean {
  const hadRoom = ({ room, roomDeleted }: EventMatch) => room !== null || roomDeleted;
  const own = matches.filter((match) => match.pairing === pairing && hadRoom(match)).length;
  if (own === 0 || own >= MAX_ROOMS_OF_PAIRING) return own === 0;
  const housed = matches.filter(hadRoom).map((match) => match.pairing);
  return housed.length - new Set(housed).size < MAX_SPARE_ROOMS;
}

function open(draft: EventDraft, pairing: number, seeds: [number, number]): void {
  const { event, context } = draft;
  const match = event.matches.length;
  const [one, other] = [holderOf(event, seeds[0]), holderOf(event, seeds[1])];
  const getsRoom =
    event.terms.venue === "rooms" &&
    [one, other].every(({ linked, status }) => linked && status === "admitted") &&
    hasRoomLeft(event, pairing);
  draft.add({
    type: "opened",
    match,
    pairing,
    seeds,
    entrants: [one.id, other.id],
    room: getsRoom ? context.roomFor(match) : null,
  });
}

function settleMatch(draft: EventDraft, { id: match, seeds, entrants, result }: EventMatch): void {
  // A rewind can reopen a match that someone played before their substitute came.
  if (!result && entrants.some((entrant) => entrantOf(draft.event, entrant).status === "replaced")) {
    draft.add({ type: "voided", match, cause: "substitute" });
    return;
  }
  const [first, second] = seeds.map((seed) => hasLeft(draft, seed));
  if (result || !(first || second)) return;
  draft.add({
    type: "decided",
    match,
    result: { score: first ? (second ? "neither" : "second") : "first", cause: "withdrawal" },
  });
}

function occupy(busy: number[], seeds: readonly number[]): void {
  for (const seed of seeds) busy[seed] = itemAt(busy, seed) + 1;
}

/** One step for each fixture that can take one. `busy` counts each seed's open matches. */
function advance(draft: EventDraft, { id, sides: [one, other], matches, settled }: Fixture, busy: number[]): void {
  if (settled || typeof one !== "number" || typeof other !== "number") return;
  const last = matches.at(-1);
  const isWalkover = hasLeft(draft, one) || hasLeft(draft, other);
  if (last && !last.result) settleMatch(draft, last);
  else if (last && draft.event.terms.draw === "roll" && !isWalkover) {
    draft.roll((secret, mix) => ({ type: "tie-broken", match: last.id, rolls: decidingRolls(secret, mix), secret }));
  } else if (isWalkover || Math.max(itemAt(busy, one), itemAt(busy, other)) < MAX_OPEN_MATCHES) {
    open(draft, id, [one, other]);
    occupy(busy, [one, other]);
  }
}

/** Working out a large league's schedule takes milliseconds, and most facts leave it as it was. */
function mayLeadOn(draft: EventDraft, fact: EventFact): boolean {
  if (fact.type === "opened") return fact.seeds.some((seed) => hasLeft(draft, seed));
  return ["started", "decided", "tie-broken", "voided", "withdrew", "substituted"].includes(fact.type);
}

/** Adds all that follows from the draft's facts without anyone's word: voids, walkovers, deciding rolls and new matches. */
export function settle(draft: EventDraft): void {
  for (let known = 0; draft.facts.slice(known).some((fact) => mayLeadOn(draft, fact)); ) {
    known = draft.facts.length;
    const { fixtures, stale } = scheduleOf(draft.event);
    for (const { id } of stale) draft.add({ type: "voided", match: id, cause: "correction" });
    const busy = draft.event.seeds.map(() => 0);
    for (const { result, voided, seeds } of draft.event.matches) if (!result && !voided) occupy(busy, seeds);
    for (const fixture of fixtures) advance(draft, fixture, busy);
  }
}
