import { setTimeout } from "node:timers/promises";
import { expect } from "vitest";
import { verifyEvent } from "../../src/event/verify.ts";
import { TERMS } from "../event/events.ts";
import { EventVisitor } from "./events.ts";
import { randomHex, Visitor } from "./rooms.ts";

const ENTRANTS = 6;
/** Two have byes, and there is a match for third place. */
const MATCHES = 6;

/** Knockouts whose matches are conceded at once, so that a kill often falls between a room's write and its event's. */
export function eventsUnderFire(insist) {
  const organisers = [];
  const conceded = [];
  const act = (visitor, action) => insist(visitor, "POST", "/actions", { id: randomHex(), action });

  async function concede(people, { match, room, sides }) {
    const players = sides.map(({ entrant }) =>
      Object.assign(new Visitor(null, room, people[entrant].token), { awaitsRoom: true }),
    );
    for (const player of players) await act(player, { type: "accept", revision: 0 });
    const seat = match % 2;
    await act(players[seat], { type: "concede", seat });
    conceded.push(room);
  }

  async function playOne() {
    const people = Array.from({ length: ENTRANTS + 1 }, () => new EventVisitor(null, null, randomHex()));
    const [organiser] = people;
    const { event, invite } = await insist(organiser, "POST", "", { id: randomHex(), terms: TERMS });
    for (const person of people) person.room = event;
    organisers.push(organiser);
    for (const [index, entrant] of people.slice(1).entries()) {
      const request = { id: randomHex(), value: randomHex(), fighter: { name: `e${index}` } };
      await insist(entrant, "POST", "/sign-up", request, { "mogisen-invite": invite });
    }
    for (const type of ["draw-lots", "start"]) await act(organiser, { type });
    for (;;) {
      const { phase, matches } = await insist(organiser, "GET", "");
      if (phase === "finished") return;
      const open = matches.filter(({ room }) => !conceded.includes(room));
      await Promise.all(open.length > 0 ? open.map((match) => concede(people, match)) : [setTimeout(30)]);
    }
  }

  /** Each entrant signed up once, and each match was opened once and decided once, as it was played. */
  async function check() {
    expect(conceded.length).toBe(organisers.length * MATCHES);
    for (const organiser of organisers) {
      const exported = await insist(organiser, "GET", "/export");
      expect(verifyEvent(exported)).toMatchObject({ ok: true, value: { checked: 1, replaced: 0 } });
      const facts = (wanted) => exported.entries.flatMap((entry) => entry.facts.filter(({ type }) => type === wanted));
      expect([facts("signed-up").length, facts("opened").length, facts("voided").length]).toEqual([
        ENTRANTS,
        MATCHES,
        0,
      ]);
      expect(
        facts("decided")
          .map(({ match, result }) => `${match} ${result?.score}`)
          .sort(),
      ).toEqual(Array.from({ length: MATCHES }, (_, match) => `${match} ${match % 2 ? "first" : "second"}`));
    }
  }

  return { playOne, conceded, check };
}
