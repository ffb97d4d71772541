import { EMPTY_MIX, mixIn } from "../dice/commitment.ts";
import type { Match } from "../match/match.ts";
import { begunMatch, entryCount, momentOf, withEntry } from "../match/moments.ts";
import { patched } from "../match/patch.ts";
import { RECORD_FORMAT } from "../match/record.ts";
import { itemAt } from "../rules/result.ts";
import type { Game, RuleSet } from "../rules/rule-set.ts";
import { isHeir } from "./consent.ts";
import type { Fact, FactOf } from "./entries.ts";
import type { Room, Seat, Stamp } from "./room.ts";
import { currentTerms, termsAfter } from "./sheets.ts";

const VACANT: Seat = {
  player: null,
  bot: null,
  look: null,
  invite: null,
  handedOverBy: null,
  accepted: false,
  retired: null,
  awaitedSince: null,
};

export const emptyRoom = (rules: RuleSet, { room, terms, rematchOf }: FactOf<"created">): Room => ({
  id: room,
  rules,
  length: 0,
  updatedAt: 0,
  terms: currentTerms(rules, terms),
  scattered: null,
  revision: 0,
  seats: terms.settings.fighters.map(() => VACANT),
  invites: 0,
  played: [],
  state: null,
  moves: 0,
  offer: null,
  dice: { commitment: "", secret: null, mix: EMPTY_MIX, rolls: 0 },
  organiser: null,
  recruiting: null,
  calledOff: false,
  spectatorsOpen: true,
  spectatorPosts: 0,
  rematchOf,
  rematch: null,
  deleted: false,
  match: null,
  threads: { referee: [], roleplay: [], spectators: [] },
});

/** Named one by one, since this runs several times in each move, and a spread of so many fields is slow. */
export const changed = (room: Room, change: Partial<Room>): Room =>
  Object.assign(
    {
      id: room.id,
      rules: room.rules,
      length: room.length,
      updatedAt: room.updatedAt,
      terms: room.terms,
      scattered: room.scattered,
      revision: room.revision,
      seats: room.seats,
      invites: room.invites,
      played: room.played,
      state: room.state,
      moves: room.moves,
      offer: room.offer,
      dice: room.dice,
      organiser: room.organiser,
      recruiting: room.recruiting,
      calledOff: room.calledOff,
      spectatorsOpen: room.spectatorsOpen,
      spectatorPosts: room.spectatorPosts,
      rematchOf: room.rematchOf,
      rematch: room.rematch,
      deleted: room.deleted,
      match: room.match,
      threads: room.threads,
    } satisfies Room,
    change,
  );

/** The state that each move led to, for the process that played it, which then need not apply its patch. */
export type KnownStates = ReadonlyMap<Fact, Game["state"]>;

/** What a server can save itself. */
export interface Shortcuts {
  readonly states?: KnownStates;
  /** Deciding takes only a match's moves and states. Its events and patches are most of its size. */
  readonly movesOnly?: boolean;
}

/** The room's state after one more fact. Its threads are left for the fold to extend. */
export function applyFact(room: Room, fact: Fact, { number, by }: Stamp, shortcuts?: Shortcuts): Room {
  switch (fact.type) {
    case "created":
    case "corrected":
    case "ruled":
      return room;
    case "terms-set": {
      const seats = fact.seats.map((from) => (from === null ? VACANT : itemAt(room.seats, from)));
      const changed = { ...room, ...termsAfter(room, fact), seats };
      return fact.restated || fact.keepsAcceptance ? changed : revised(changed);
    }
    case "look-set":
      return withSeat(room, fact.seat, { look: fact.look });
    case "bot-set":
      return revised(withSeat(room, fact.seat, { bot: fact.bot, invite: null }));
    case "accepted":
      return { ...room, seats: room.seats.map((seat) => (seat.player === by ? { ...seat, accepted: true } : seat)) };
    case "invited":
      return { ...withSeat(room, fact.seat, { invite: { serial: fact.serial, by } }), invites: fact.serial + 1 };
    case "joined":
      return joined(room, fact);
    case "left":
      return withSeat(room, fact.seat, { player: null, invite: null, accepted: false });
    case "retired":
      if (!room.state) return withSeat(room, fact.seat, { player: null, invite: null, accepted: false });
      return withSeat(room, fact.seat, { retired: room.moves, invite: null });
    case "started":
      return withPlayers(started(room, fact));
    case "moved":
      return moved(room, fact, shortcuts);
    case "offered":
      return {
        ...room,
        offer: { id: number, by, proposal: fact.proposal, agreed: [], post: fact.post, portrait: fact.portrait },
      };
    case "agreed":
      return room.offer && by !== null
        ? { ...room, offer: { ...room.offer, agreed: [...room.offer.agreed, by] } }
        : room;
    case "offer-closed":
      return { ...room, offer: null };
    case "posted":
      return fact.seat === null ? { ...room, spectatorPosts: room.spectatorPosts + 1 } : room;
    case "spectators-set":
      return { ...room, spectatorsOpen: fact.open };
    case "committed":
      return { ...room, dice: { ...room.dice, commitment: fact.hash, secret: null } };
    case "contributed":
      return { ...room, dice: { ...room.dice, mix: mixIn(room.dice.mix, fact.value) } };
    case "revealed":
      return { ...room, dice: { ...room.dice, secret: fact.secret } };
    case "organised":
      return { ...room, organiser: { player: fact.player, locked: fact.locked, event: fact.event } };
    case "terms-locked":
      return revised({ ...room, organiser: room.organiser && { ...room.organiser, locked: fact.locked } });
    case "recruiting":
      if (fact.serial === null) return { ...room, recruiting: null };
      return { ...room, recruiting: { serial: fact.serial, by }, invites: fact.serial + 1 };
    case "called-off":
      return { ...room, calledOff: true };
    case "rematch":
      return { ...room, rematch: fact.room };
    case "deleted":
      return { ...room, deleted: true };
  }
}

const withSeat = (room: Room, index: number, change: Partial<Seat>): Room => ({
  ...room,
  seats: room.seats.with(index, { ...itemAt(room.seats, index), ...change }),
});

const withPlayers = (room: Room): Room => ({
  ...room,
  played: [...new Set([...room.played, ...room.seats.flatMap(({ player }) => player ?? [])])],
});

function joined(room: Room, { seat, player }: FactOf<"joined">): Room {
  const { player: holder, invite } = itemAt(room.seats, seat);
  const handedOverBy = invite?.by === holder ? holder : null;
  const accepted = room.state !== null;
  const seated = withSeat(room, seat, { player, invite: null, handedOverBy, accepted, awaitedSince: null });
  if (!room.state) return seated;
  const played = room.played.filter((earlier) => earlier !== handedOverBy || !isHeir(seated, player, earlier));
  return withPlayers({ ...seated, played });
}

const revised = (room: Room): Room => ({
  ...room,
  revision: room.revision + 1,
  seats: room.seats.map((seat) => ({ ...seat, accepted: false })),
});

const withMatch = (room: Room, match: Match): Room =>
  changed(room, { match, state: match.state, moves: entryCount(match) });

function started(room: Room, { version, opening }: FactOf<"started">): Room {
  const { rules, terms } = room;
  return withMatch(
    room,
    begunMatch(rules, { format: RECORD_FORMAT, rules: { id: rules.id, version }, settings: terms.settings, opening }),
  );
}

const NOTHING: never[] = [];

function moved(room: Room, fact: FactOf<"moved">, { states, movesOnly }: Shortcuts = {}): Room {
  const { match, dice } = room;
  const { move, events, patch, roll } = fact;
  if (!match) throw new Error("A move came before the start.");
  if (move.type === "upgrade" && move.version > room.rules.version) throw new Error("The rules are newer than these.");
  const entry = movesOnly ? { move, events: NOTHING, patch: NOTHING } : { move, events, patch };
  const after = withMatch(room, withEntry(match, entry, states?.get(fact) ?? patched(momentOf(match).stored, patch)));
  if (move.type !== "rewind")
    return roll === undefined ? after : changed(after, { dice: { ...dice, rolls: roll + 1 } });
  const seats = room.seats.map((seat) => ((seat.retired ?? -1) >= move.to ? { ...seat, retired: null } : seat));
  return { ...after, seats };
}
