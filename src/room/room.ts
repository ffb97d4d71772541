import type { Look } from "../match/look.ts";
import type { Match } from "../match/match.ts";
import type { Game, RuleSet } from "../rules/rule-set.ts";
import type { Proposal, Thread } from "./actions.ts";
import type { Fact, FactOf } from "./entries.ts";
import type { Terms } from "./terms.ts";

/** Players are numbered from 0 in the order they came. The number is public; the token behind it is not. */
export type PlayerId = number;

/** Seat n plays fighter n. It has a player, a bot, or neither. */
export interface Seat {
  readonly player: PlayerId | null;
  readonly bot: string | null;
  /** Null until its player picks one. */
  readonly look: Look | null;
  /** The invite that works now. On a held seat, whoever uses it replaces the holder. */
  readonly invite: { readonly serial: number; readonly by: PlayerId | null } | null;
  /** The earlier player, if this one came by that player's own invite. */
  readonly handedOverBy: PlayerId | null;
  readonly accepted: boolean;
  /** How many moves the match had when the seat was retired. */
  readonly retired: number | null;
  /** Since when the room has waited for this seat without a word from its player. */
  readonly awaitedSince: number | null;
}

export interface Offer {
  /** The number of the entry that made it. */
  readonly id: number;
  /** Null for a bot. */
  readonly by: PlayerId | null;
  readonly proposal: Proposal;
  readonly agreed: readonly PlayerId[];
  /** The role-play of a command, which is posted if the command is carried out. */
  readonly post: string | undefined;
  readonly portrait?: number;
}

/** An entry, as far as the facts in it need to know. */
export interface Stamp {
  readonly number: number;
  readonly at: number;
  readonly by: PlayerId | null;
}

/** An entry holds at most one post, so `number` names it. A spectator's has no seat. */
export interface Post extends Stamp {
  readonly type: "post";
  readonly seat: number | null;
  readonly name: string | null;
  readonly text: string;
  readonly portrait?: number;
  readonly correctedAt: number | null;
  /** For role-play that went with a move, that move's place in the match's record. */
  readonly move: number | null;
}

/** Stands for `match.record.entries[index]`. */
export interface MoveLine extends Stamp {
  readonly type: "move";
  readonly index: number;
  /** The number of the server's roll, or "typed" for dice that their owner entered. */
  readonly roll: number | "typed" | null;
}

/** Anything else that happened: a seat changing hands, an offer and its answer, the dice's commitment. */
export interface Notice extends Stamp {
  readonly type: "notice";
  readonly fact: Exclude<Fact, { type: "moved" | "posted" | "corrected" | "look-set" | "contributed" }>;
}

export type Line = Post | MoveLine | Notice;

/** Where a room stands. It is small, and each fact makes a new one. */
export interface RoomState {
  readonly id: string;
  readonly rules: RuleSet;
  /** How many entries it has, and the time of the last. */
  readonly length: number;
  readonly updatedAt: number;
  readonly terms: Terms;
  /** The fighters as they were stored, while no one fact holds all of them: see `sheets.ts`. */
  readonly scattered: Terms["settings"]["fighters"] | null;
  /** Goes up with every change that withdraws the acceptances. */
  readonly revision: number;
  readonly seats: readonly Seat[];
  readonly invites: number;
  /** Everyone who has held a seat since the start, except those who passed their say on with their last seat. */
  readonly played: readonly PlayerId[];
  /** Null before the start. `state` and `moves` are its last state and its length. */
  readonly match: Match | null;
  readonly state: Game["state"] | null;
  readonly moves: number;
  readonly offer: Offer | null;
  readonly dice: {
    readonly commitment: string;
    /** Set once it has been published. */
    readonly secret: string | null;
    readonly mix: string;
    readonly rolls: number;
  };
  readonly organiser: Omit<FactOf<"organised">, "type"> | null;
  /** The link that gives any vacant seat. */
  readonly recruiting: Seat["invite"];
  readonly calledOff: boolean;
  readonly spectatorsOpen: boolean;
  readonly spectatorPosts: number;
  readonly rematchOf: FactOf<"created">["rematchOf"];
  readonly rematch: string | null;
  readonly deleted: boolean;
}

/** All that a room's entries say. The server and every browser fold the same entries into it. */
export interface Room extends RoomState {
  /** In the order they happened. Only the referee's thread has moves and notices among its posts. */
  readonly threads: { readonly referee: readonly Line[] } & Record<Exclude<Thread, "referee">, readonly Post[]>;
}
