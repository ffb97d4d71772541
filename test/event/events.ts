import { eventActionSchema } from "../../src/event/actions.ts";
import {
  decideEventAction,
  decideEventCreation,
  decideReport,
  decideRoomDeletion,
  decideSignUp,
} from "../../src/event/decide/decide.ts";
import { extendEvent, openEvent } from "../../src/event/fold.ts";
import { eventTermsSchema } from "../../src/event/terms.ts";
import { summarizeEvent } from "../../src/event/wire.ts";
import { RULE_SETS } from "../../src/games/index.ts";
import { unwrap } from "../../src/rules/result.ts";

export const TERMS = {
  name: "秋の大会",
  rules: "duel",
  match: { settings: { fighters: [{ name: "A" }, { name: "B" }] } },
  format: { type: "knockout", thirdPlace: true },
  admission: "open",
};

/** An event with no server. Entrant n is called `e${n}`, and match n is played in the room `room ${n}`. */
export class PureEvent {
  entries = [];
  at = 1;
  size = 0;
  #secret = "";
  #secrets = 0;
  #reports = 0;

  constructor(entrants, terms = {}) {
    this.#store(decideEventCreation("event", eventTermsSchema.parse({ ...TERMS, ...terms }), this.#context));
    for (let count = 0; count < entrants; count++) this.signUp();
  }

  get #context() {
    const newSecret = () => String(++this.#secrets).padStart(64, "0");
    return {
      ruleSets: RULE_SETS,
      at: this.at,
      size: this.size,
      secret: this.#secret,
      newSecret,
      roomFor: (match) => `room ${match}`,
    };
  }

  #store(decision) {
    if (!decision.ok) return decision.refusal;
    const { entry, secret } = unwrap(decision);
    this.entries.push(JSON.parse(JSON.stringify(entry)));
    this.event = this.event ? extendEvent(this.event, [entry]) : openEvent([entry]);
    this.#secret = secret;
  }

  /** Each of these gives the refusal, if there is one. */
  signUp(name = `e${this.event.entrants.length + 1}`, organises = false) {
    return this.#store(
      decideSignUp(this.event, { fighter: { name }, value: "ab".repeat(16), organises }, this.#context),
    );
  }

  act(action, by = 0) {
    return this.#store(decideEventAction(this.event, by, eventActionSchema.parse(action), this.#context));
  }

  report(match, score, more = {}) {
    const report = { match, room: `room ${match}`, length: ++this.#reports, started: true, score, ...more };
    return this.#store(decideReport(this.event, report, this.#context));
  }

  deleteRoom(match) {
    return this.#store(decideRoomDeletion(this.event, match, `room ${match}`, this.#context));
  }

  get summary() {
    return summarizeEvent(this.event);
  }

  get open() {
    return this.summary.matches.filter(({ result }) => !result);
  }

  /** The open matches, as `e1-e4`. */
  get pairs() {
    return this.open.map(({ sides }) => sides.map(({ name }) => name).join("-"));
  }

  matchOf(pair) {
    return this.summary.matches.findLast(({ sides }) => sides.map(({ name }) => name).join("-") === pair).match;
  }

  /** Plays to the end. The lower number wins. */
  playOut() {
    for (let [next] = this.open; next; [next] = this.open) {
      this.report(next.match, next.sides[0].entrant < next.sides[1].entrant ? "first" : "second");
    }
    return this.summary.standings.map(({ name, place }) => `${place}:${name}`).join(" ");
  }
}

export function started(entrants, terms) {
  const event = new PureEvent(entrants, terms);
  event.act({ type: "start" });
  return event;
}
