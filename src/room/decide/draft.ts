import type * as z from "zod";
import { commitmentTo, type Hmac } from "../../dice/commitment.ts";
import { play } from "../../match/match.ts";
import { entriesFrom, stateAt } from "../../match/moments.ts";
import type { Move } from "../../match/record.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import type { Game, RuleSet } from "../../rules/rule-set.ts";
import type { Fact, FactOf } from "../entries.ts";
import { applyFact } from "../facts.ts";
import type { ActionRefusal, RoomRefusal } from "../refusals.ts";
import type { PlayerId, Room, Stamp } from "../room.ts";
import { isOrganiser } from "../seats.ts";
import { restatement } from "../sheets.ts";

/** What only the server knows. */
export interface Context {
  readonly ruleSets: readonly RuleSet[];
  readonly at: number;
  /** The characters stored for the room so far. */
  readonly size: number;
  /** The secret behind the room's present commitment. */
  readonly secret: string;
  newSecret(): string;
  hasBot(rules: RuleSet, bot: string): boolean;
  /** The id that a rematch of this room would have. */
  rematchId(): string;
  /** The platform's own, where it is faster than the portable one. */
  readonly hmac?: Hmac;
  /** Lets a long run of rolls be decided in parts, with other work in between. */
  wantsPause?(): boolean;
}

/** Nothing, if the draft may stand. A refused draft is thrown away whole. */
export type Objection = ActionRefusal | undefined;

export const because = (refusal: RoomRefusal): RoomRefusal => refusal;

export function checked<Value>(schema: z.ZodType<Value>, value: unknown): Result<Value, RoomRefusal> {
  const parsed = schema.safeParse(value);
  return parsed.success ? accept(parsed.data) : refuse({ code: "bad-request", issues: parsed.error.issues });
}

/** An entry in the making. `room` stands as it would after the facts so far, but for its threads. */
export class Draft {
  readonly facts: Fact[] = [];
  readonly #states = new Map<Fact, Game["state"]>();
  readonly stamp: Stamp;
  readonly context: Context;
  room: Room;
  secret: string;

  constructor(room: Room, by: PlayerId | null, context: Context) {
    this.room = room;
    this.context = context;
    this.secret = context.secret;
    this.stamp = { number: room.length, at: context.at, by };
  }

  add(fact: Fact): undefined {
    const wholeTerms = fact.type === "started" && restatement(this.room);
    if (wholeTerms) this.add(wholeTerms);
    this.facts.push(fact);
    this.room = applyFact(this.room, fact, this.stamp, { states: this.#states, movesOnly: true });
  }

  play(move: Move, roll?: number): Objection {
    const { match, moves } = this.room;
    if (!match) return because({ code: "not-started" });
    const played = play(match, move);
    if (!played.ok) return played.refusal;
    // An upgrade may have gone before the move.
    for (const [offset, entry] of entriesFrom(played.value, moves).entries()) {
      const fact: Fact = { type: "moved", ...entry, roll: entry.move === move ? roll : undefined };
      this.#states.set(fact, stateAt(played.value, moves + offset + 1));
      this.add(fact);
    }
  }

  commit(cause: FactOf<"committed">["cause"]): void {
    this.secret = this.context.newSecret();
    this.add({ type: "committed", hash: commitmentTo(this.secret), cause });
  }

  /** Objects unless the player who is acting holds this seat. */
  requireSeat(seat: number): Objection {
    const held = this.room.seats[seat];
    if (!held) return because({ code: "no-such-seat", seat });
    return this.stamp.by !== null && held.player === this.stamp.by
      ? undefined
      : because({ code: "not-your-seat", seat });
  }

  /** Objects where the terms and seats are an event's. */
  requireOwnTerms(): Objection {
    return this.room.organiser?.event ? because({ code: "terms-of-event" }) : undefined;
  }

  /** Objects unless whoever is acting may change the terms, and seats other than their own. */
  requireUnlocked(): Objection {
    const isLocked = this.room.organiser?.locked && !isOrganiser(this.room, this.stamp.by);
    return this.requireOwnTerms() ?? (isLocked ? because({ code: "terms-locked" }) : undefined);
  }

  requirePreparing(): Objection {
    return this.room.state ? because({ code: "terms-frozen" }) : undefined;
  }
}
