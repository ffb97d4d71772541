import { expect, test } from "vitest";
import { HEAD_START } from "../../src/server/rooms/due.ts";
import { addressOf, withStore } from "../../src/server/store/store.ts";
import { beginMatch, createEvent, finishEvent } from "../support/events.ts";
import { randomHex, testPlace, testServer, until, watch } from "../support/rooms.ts";

test("two servers that start an event and take its results at once open and decide each match once", async () => {
  const place = await testPlace();
  const servers = await Promise.all([testServer(place), testServer(place)]);
  // Each then takes up the other's work at once, without leaving it a head start.
  servers[1].clock.ahead = 2 * HEAD_START;
  const people = (await createEvent(servers[0].url, 8)).map((person, index) => person.via(servers[index % 2].url));
  const organisers = servers.map(({ url }) => people[0].via(url));
  const streams = organisers.map((organiser) => watch(organiser));
  const id = randomHex();
  const starts = await Promise.all(organisers.map((organiser) => organiser.act({ type: "start" }, { id })));
  expect(starts[0]).toBe(starts[1]);

  const matches = await Promise.all([0, 1, 2, 3].map((match) => beginMatch(people, match)));
  await Promise.all(
    matches.map(([, loser], match) => loser.via(servers[match % 2].url).act({ type: "concede", seat: 1 })),
  );
  for (const match of matches.keys()) await people[0].resultOf(match);
  expect(await finishEvent(people)).toMatch(/^1:e1 2:e2 3:e4 4:e3 /);

  for (const { clock } of servers) clock.ahead = 4 * HEAD_START;
  await withStore(addressOf(place), {}, (store) => until(async () => (await store.roomsDue(8e15)).length === 0));
  for (const type of ["opened", "begun", "decided"]) {
    expect((await people[0].facts(type)).map(({ match }) => match).sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  }
  const { entries } = await people[0].get("/export");
  await until(() => streams.every((stream) => stream.entries.length >= entries.length));
  expect(streams.map((stream) => stream.entries)).toEqual([entries, entries]);
});
