import { immutableJSONPatch } from "immutable-json-patch";
import { EMPTY_MIX, mixIn } from "../dice/commitment.ts";
import { itemAt } from "../rules/result.ts";
import type { Game, RuleSet } from "../rules/rule-set.ts";
import type { Fact, FactOf } from "./entries.ts";
import type { Room, Seat, Stamp } from "./room.ts";

const VACANT: Seat = {
  player: null,
  bot: null,
  look: null,
  invite: null,
  accepted: false,
  retired: null,
  awaitedSince: null,
};

export const emptyRoom = (rules: RuleSet, { room, terms, rematchOf }: FactOf<"created">): Room => ({
  id: room,
  rules,
  length: 0,
  updatedAt: 0,
  terms,
  revision: 0,
  seats: terms.settings.fighters.map(() => VACANT),
  invites: 0,
  state: null,
  moves: 0,
  offer: null,
  dice: { commitment: "", secret: null, mix: EMPTY_MIX, rolls: 0 },
  spectatorsOpen: true,
  spectatorPosts: 0,
  rematchOf,
  rematch: null,
  deleted: false,
  match: null,
  threads: { referee: [], roleplay: [], spectators: [] },
});

/** The state that each move led to, for the process that played it, which then need not apply its patch. */
export type KnownStates = ReadonlyMap<Fact, Game["state"]>;

/** The room's state after one more fact. Its match and threads are left for the fold to extend. */
export function applyFact(room: Room, fact: Fact, { number, by }: Stamp, known?: KnownStates): Room {
  switch (fact.type) {
    case "created":
    case "corrected":
      return room;
    case "terms-set": {
      const seats = fact.seats.map((from) => (from === null ? VACANT : itemAt(room.seats, from)));
      return revised({ ...room, terms: fact.terms, seats });
    }
    case "look-set":
      return withSeat(room, fact.seat, { look: fact.look });
    case "bot-set":
      return revised(withSeat(room, fact.seat, { bot: fact.bot, invite: null }));
    case "accepted":
      return { ...room, seats: room.seats.map((seat) => (seat.player === by ? { ...seat, accepted: true } : seat)) };
    case "invited":
      return { ...withSeat(room, fact.seat, { invite: { serial: fact.serial, by } }), invites: fact.serial + 1 };
    case "joined": {
      const seat = { player: fact.player, invite: null, accepted: room.state !== null, awaitedSince: null };
      return withSeat(room, fact.seat, seat);
    }
    case "left":
      return withSeat(room, fact.seat, { player: null, invite: null, accepted: false });
    case "retired":
      if (!room.state) return withSeat(room, fact.seat, { player: null, invite: null, accepted: false });
      return withSeat(room, fact.seat, { retired: room.moves, invite: null });
    case "started":
      return { ...room, state: { ...fact.opening.state, settings: room.terms.settings } as Game["state"] };
    case "moved":
      return moved(room, fact, known?.get(fact));
    case "offered":
      return { ...room, offer: { id: number, by, proposal: fact.proposal, agreed: [] } };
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

const revised = (room: Room): Room => ({
  ...room,
  revision: room.revision + 1,
  seats: room.seats.map((seat) => ({ ...seat, accepted: false })),
});

function moved(room: Room, { move, patch, roll }: FactOf<"moved">, known?: Game["state"]): Room {
  const moves = room.moves + 1;
  if (move.type !== "rewind") {
    const dice = roll === undefined ? room.dice : { ...room.dice, rolls: roll + 1 };
    return { ...room, moves, dice, state: known ?? immutableJSONPatch<Game["state"]>(room.state, patch) };
  }
  const seats = room.seats.map((seat) => ((seat.retired ?? -1) >= move.to ? { ...seat, retired: null } : seat));
  return { ...room, moves, seats, state: itemAt(room.match?.states ?? [], move.to) };
}
