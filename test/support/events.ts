import { openEvent } from "../../src/event/fold.ts";
import { TERMS } from "../event/events.ts";
import { randomHex, succeeded, until, Visitor } from "./rooms.ts";

/** Someone who uses an event's routes. `room` is the event's id. */
export class EventVisitor extends Visitor {
  routes = "events";

  attemptSignUp(invite, name, body = {}) {
    const request = { id: randomHex(), value: randomHex(), fighter: { name }, ...body };
    return this.send("POST", "/sign-up", request, invite ? { "mogisen-invite": invite } : {});
  }

  async view() {
    return openEvent((await this.get("/export")).entries);
  }

  async facts(type) {
    return (await this.get("/export")).entries.flatMap(({ facts }) => facts.filter((fact) => fact.type === type));
  }

  /** The same person in a match's room, once it has been made. */
  async inRoomOf(match) {
    const room = await until(async () => (await this.view()).matches[match]?.room);
    const visitor = new Visitor(this.url, room, this.token);
    await until(async () => (await visitor.send("GET", "")).status !== 404);
    return visitor;
  }

  resultOf(match) {
    return until(async () => (await this.view()).matches[match].result);
  }
}

/** Gives the organiser, with the `invite`, and then entrant n, who is called `e${n}`. */
export async function createEvent(url, entrants, terms = {}) {
  const organiser = new EventVisitor(url, null, randomHex());
  const { event, invite } = succeeded(
    await organiser.send("POST", "", { id: randomHex(), terms: { ...TERMS, ...terms } }),
  );
  const people = [Object.assign(organiser, { room: event, invite })];
  while (people.length <= entrants) {
    const entrant = new EventVisitor(url, event, randomHex());
    succeeded(await entrant.attemptSignUp(invite, `e${people.length}`));
    people.push(entrant);
  }
  return people;
}

export async function startedEvent(url, entrants, terms) {
  const people = await createEvent(url, entrants, terms);
  await people[0].act({ type: "start" });
  return people;
}

/** Gives its two players, in their seats' order. */
export async function beginMatch(people, match) {
  await people[0].inRoomOf(match);
  const { entrants } = (await people[0].view()).matches[match];
  const players = await Promise.all(entrants.map((entrant) => people[entrant].inRoomOf(match)));
  for (const player of players) await player.accept();
  return players;
}

/** The first side wins. Waits until the event knows. */
export async function winMatch(people, match) {
  const players = await beginMatch(people, match);
  await players[1].act({ type: "concede", seat: 1 });
  await people[0].resultOf(match);
  return players;
}

/** Gives the standings, as `1:e1 2:e2`. */
export async function finishEvent(people) {
  for (;;) {
    const { matches, standings } = await people[0].get("");
    const open = matches.find(({ result }) => !result);
    if (!open) return standings.map(({ name, place }) => `${place}:${name}`).join(" ");
    await winMatch(people, open.match);
  }
}
