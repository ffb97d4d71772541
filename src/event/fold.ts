import { EMPTY_MIX, mixIn } from "../dice/commitment.ts";
import { itemAt } from "../rules/result.ts";
import { EVENT_FORMAT, type EventEntry, type EventFact, type EventFactOf } from "./entries.ts";
import { type ClubEvent, type Entrant, type EventMatch, entrantOf, ORGANISER } from "./event.ts";

export const emptyEvent = ({ event, terms }: EventFactOf<"created">): ClubEvent => ({
  id: event,
  length: 0,
  updatedAt: 0,
  terms,
  signUp: null,
  links: 0,
  reissues: 0,
  entrants: [],
  seeds: [],
  dice: { commitment: "", mix: EMPTY_MIX },
  plan: null,
  matches: [],
  deadlines: [],
  deleted: false,
});

const withEntrant = (event: ClubEvent, id: number, change: Partial<Entrant>): ClubEvent => ({
  ...event,
  entrants: event.entrants.with(id - 1, { ...entrantOf(event, id), ...change }),
});

const withMatch = (event: ClubEvent, id: number, change: Partial<EventMatch>): ClubEvent => ({
  ...event,
  matches: event.matches.with(id, { ...itemAt(event.matches, id), ...change, changedIn: event.length }),
});

/** Before the start, an entrant who leaves gives up their seed. After it the seed stays, and loses by walkover. */
const leaving = (event: ClubEvent, id: number, status: Entrant["status"]): ClubEvent => ({
  ...withEntrant(event, id, { status }),
  seeds: event.plan ? event.seeds : event.seeds.filter((holder) => holder !== id),
});

export function applyEventFact(event: ClubEvent, fact: EventFact): ClubEvent {
  switch (fact.type) {
    case "created":
      return event;
    case "edited":
      return { ...event, terms: { ...event.terms, name: fact.name, description: fact.description } };
    case "sign-up-set":
      return { ...event, signUp: fact.serial, links: event.links + Number(fact.serial !== null) };
    case "signed-up": {
      const { entrant: id, character, value, organises = false } = fact;
      const linked = value !== null;
      const entrant: Entrant = { id, ...character, status: "waiting", linked, organises, changes: 0, reissues: 0 };
      const entrants = [...event.entrants, entrant];
      return { ...event, entrants, dice: value ? { ...event.dice, mix: mixIn(event.dice.mix, value) } : event.dice };
    }
    case "character-set": {
      const changes = entrantOf(event, fact.entrant).changes + 1;
      return withEntrant(event, fact.entrant, { look: undefined, ...fact.character, changes });
    }
    case "reissued":
      if (fact.entrant === ORGANISER) return { ...event, reissues: event.reissues + 1 };
      return withEntrant(event, fact.entrant, { linked: true, reissues: entrantOf(event, fact.entrant).reissues + 1 });
    case "admitted":
      return { ...withEntrant(event, fact.entrant, { status: "admitted" }), seeds: [...event.seeds, fact.entrant] };
    case "removed":
      return leaving(event, fact.entrant, "removed");
    case "withdrew":
      return leaving(event, fact.entrant, "withdrawn");
    case "substituted": {
      const left = withEntrant(event, fact.entrant, { status: "replaced" });
      const seeds = event.seeds.map((holder) => (holder === fact.entrant ? fact.by : holder));
      return { ...withEntrant(left, fact.by, { status: "admitted" }), seeds };
    }
    case "seeded":
      return { ...event, seeds: fact.order };
    case "committed":
      return { ...event, dice: { ...event.dice, commitment: fact.hash } };
    case "started":
      return { ...event, plan: fact.plan };
    case "opened": {
      const { type: _, match: id, ...opened } = fact;
      const match = {
        id,
        ...opened,
        changedIn: event.length,
        roomDeleted: false,
        begun: false,
        result: null,
        tieBreak: null,
        seen: 0,
        reports: 0,
        diverged: null,
        voided: false,
      };
      return { ...event, matches: [...event.matches, match] };
    }
    case "begun":
      return withMatch(event, fact.match, { begun: true });
    case "room-deleted":
      return withMatch(event, fact.match, { room: null, roomDeleted: true });
    case "decided": {
      const { result, seen } = fact;
      const before = itemAt(event.matches, fact.match);
      // Entering a draw again, to mend its note, must not roll again.
      const tieBreak = result?.score === "draw" ? before.tieBreak : null;
      const reported = seen && { seen, reports: before.reports + 1 };
      return withMatch(event, fact.match, { result, tieBreak, diverged: null, ...reported });
    }
    case "diverged": {
      const { score, seen } = fact;
      const { result, reports } = itemAt(event.matches, fact.match);
      const diverged = score === (result?.score ?? null) ? null : { score };
      return withMatch(event, fact.match, { diverged, seen, reports: reports + 1 });
    }
    case "tie-broken": {
      const [first = 0, second = 0] = fact.rolls.at(-1) ?? [];
      return withMatch(event, fact.match, { tieBreak: { winner: first > second ? 0 : 1, rolls: fact.rolls } });
    }
    case "voided":
      return withMatch(event, fact.match, { voided: true });
    case "deadline-set": {
      const { stage, round, at } = fact;
      const others = event.deadlines.filter((deadline) => deadline.stage !== stage || deadline.round !== round);
      return { ...event, deadlines: at === null ? others : [...others, { stage, round, at }] };
    }
    case "deleted":
      return { ...event, deleted: true };
  }
}

/** The event after further entries. Those that it already has are skipped. */
export const extendEvent = (from: ClubEvent, entries: readonly EventEntry[]): ClubEvent =>
  entries.reduce((event, { number, at, facts }) => {
    if (number < event.length) return event;
    if (number > event.length) throw new Error(`Entry ${number} came where ${event.length} was due.`);
    return { ...facts.reduce(applyEventFact, event), length: number + 1, updatedAt: at };
  }, from);

/** Folds an event's entries, from its first. Throws if they are not an event that this version can read. */
export function openEvent(entries: readonly EventEntry[]): ClubEvent {
  const created = itemAt(itemAt(entries, 0).facts, 0);
  if (created.type !== "created" || created.format !== EVENT_FORMAT) {
    throw new Error("The first entry does not open an event of a known format.");
  }
  return extendEvent(emptyEvent(created), entries);
}
