import { expect, test } from "vitest";
import { beginMatch, createEvent, startedEvent, winMatch } from "../support/events.ts";
import { pushService } from "../support/push-service.ts";
import { testServer, until } from "../support/rooms.ts";

test("an entrant is told once of each match's room, until they say no more", async () => {
  const service = await pushService();
  const people = await createEvent((await testServer(service.serverOptions)).url, 4);
  const subscribe = (method) => people[1].send(method, "/push", service.subscription, { "accept-language": "ja" });
  expect((await subscribe("PUT")).status).toBe(204);
  await people[0].act({ type: "start" });
  const { room } = await people[1].inRoomOf(0);
  await until(() => service.received.length > 0);
  await subscribe("DELETE");
  for (const match of [0, 1, 3]) await winMatch(people, match);
  expect(service.received).toMatchObject([
    { room, title: "【秋の大会】e1 vs e4", body: "大会の対戦相手が決まりました" },
  ]);
});

test("subscribing covers a match under way, and cannot be repeated without end", async () => {
  const service = await pushService();
  const people = await startedEvent((await testServer(service.serverOptions)).url, 2);
  const players = await beginMatch(people, 0);
  await people[1].send("PUT", "/push", service.subscription);
  await players[1].act({ type: "concede", seat: 1 });
  await until(() => service.received.length > 0);
  expect(service.received).toMatchObject([{ body: "The match is over" }]);

  const toggle = (method) => people[2].send(method, "/push", service.subscription);
  for (let times = 0; times < 20; times++)
    for (const method of ["PUT", "DELETE"]) expect((await toggle(method)).status).toBe(204);
  expect((await toggle("PUT")).code).toBe("too-many-changes");
});
