import { createHash } from "node:crypto";
import { RULE_SETS } from "../../src/games/index.ts";
import { actRequestSchema, createRequestSchema } from "../../src/room/actions.ts";
import { decideAction, decideCreation, decideJoin, decideUpkeep } from "../../src/room/decide/decide.ts";
import { extendRoom, openRoom } from "../../src/room/fold.ts";
import { unwrap } from "../../src/rules/result.ts";
import { DUEL, nextAction } from "./rooms.ts";

export const HOUR = 3_600_000;
const id = "command-id";

/** A room with no server: its secrets follow from `seed`, and its clock is `at`. */
export class Table {
  entries = [];
  at = 1_800_000_000_000;
  size = 0;
  #secret = "";
  #made = 0;

  constructor({
    rules = "duel",
    settings = DUEL,
    seats,
    organiser,
    recruit,
    seed = 0,
    ruleSets = RULE_SETS,
    ...terms
  } = {}) {
    this.ruleSets = ruleSets;
    this.seed = seed;
    const request = createRequestSchema.parse({ id, rules, terms: { settings, ...terms }, seats, organiser, recruit });
    this.refused = this.#store(decideCreation("room", request, this.#context()));
  }

  static seated(options) {
    const table = new Table(options);
    for (const [seat, { invite }] of table.room.seats.entries()) if (invite) table.join(seat);
    return table;
  }

  static started(options) {
    const table = Table.seated(options);
    for (const player of new Set(table.room.seats.map((seat) => seat.player))) {
      if (player !== null) table.act(player, { type: "accept", revision: table.room.revision });
    }
    return table;
  }

  hex() {
    return createHash("sha256")
      .update(`${this.seed}:${this.#made++}`)
      .digest("hex");
  }

  #context() {
    const hasBot = (_rules, bot) => bot === "casual";
    const { at, size } = this;
    return {
      ruleSets: this.ruleSets,
      at,
      size,
      secret: this.#secret,
      newSecret: () => this.hex(),
      hasBot,
      rematchId: () => "rematch",
    };
  }

  /** Gives the refusal, if there is one. Entries go through JSON, as they do in a store. */
  #store(decision) {
    if (!decision.ok) return decision.refusal;
    const entry = JSON.parse(JSON.stringify(decision.value.entry));
    this.entries.push(entry);
    this.#secret = decision.value.secret;
    this.room = this.room ? extendRoom(this.room, [entry]) : openRoom(this.ruleSets, [entry]);
  }

  /** As when a server starts again with other code. */
  reopen(ruleSets) {
    this.ruleSets = ruleSets;
    this.room = openRoom(ruleSets, this.entries);
    return this;
  }

  join(seat, request = {}, player = seat) {
    return this.#store(decideJoin(this.room, player, seat, { id, value: this.hex(), ...request }, this.#context()));
  }

  attempt(player, action, value) {
    return this.#store(decideAction(this.room, player, actRequestSchema.parse({ id, action, value }), this.#context()));
  }

  act(player, action, value) {
    const refusal = this.attempt(player, action, value);
    unwrap({ ok: !refusal, refusal });
    return this.room.length - 1;
  }

  upkeep(restored = false) {
    this.#store(decideUpkeep(this.room, restored, this.#context()));
  }

  offer(player, proposal) {
    return this.attempt(player, { type: "offer", moves: this.room.moves, proposal });
  }

  answer(player, agree = true) {
    return this.attempt(player, { type: "answer", offer: this.room.offer.id, agree });
  }

  play(steps = Infinity) {
    for (let step = 0; step < steps && !this.room.state.outcome; step++) {
      const { player, action } = nextAction(this.room);
      this.act(player, action);
    }
    return this;
  }

  get awaited() {
    return this.entries.at(-1).awaited;
  }

  get lastFacts() {
    return this.entries.at(-1).facts.map(({ type }) => type);
  }

  get exported() {
    return structuredClone({ type: "mogisen-room", format: 1, entries: this.entries });
  }
}
