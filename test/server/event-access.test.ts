import { expect, test } from "vitest";
import { eventActionSchema } from "../../src/event/actions.ts";
import { eventExportSchema } from "../../src/event/entries.ts";
import { eventAccessSchema, eventSummarySchema } from "../../src/event/wire.ts";
import { TERMS } from "../event/events.ts";
import { beginMatch, createEvent, EventVisitor, startedEvent } from "../support/events.ts";
import { pushService } from "../support/push-service.ts";
import { createRoom, DUEL, randomHex, testServer, Visitor } from "../support/rooms.ts";

/** Every action. Those that name an entrant are aimed at the first. */
const ACTIONS = [
  { type: "edit", name: "偽", description: "" },
  { type: "set-sign-up", open: false },
  { type: "add", fighter: { name: "偽" } },
  { type: "set-character", entrant: 1, fighter: { name: "偽" } },
  { type: "admit", entrants: [1] },
  { type: "remove", entrant: 1 },
  { type: "withdraw", entrant: 1 },
  { type: "reissue", entrant: 1, token: "a".repeat(22) },
  { type: "substitute", entrant: 1, by: 2 },
  { type: "seed", order: [2, 1] },
  { type: "set-deadline", stage: "knockout", round: 1, at: 0 },
  { type: "result", match: 0, score: "second", cause: "forum" },
  { type: "replay", match: 0 },
  ...["draw-lots", "start", "delete"].map((type) => ({ type })),
];

const codesOf = async (answers) => [
  ...new Set((await Promise.all(answers)).map(({ status, code }) => `${status} ${code}`)),
];
const tryAll = (visitor) => codesOf(ACTIONS.map((action) => visitor.attempt(action)));

test("these tests cover every action", () => {
  const types = eventActionSchema.options.map(({ shape }) => shape.type.value);
  expect(ACTIONS.map(({ type }) => type).sort()).toEqual(types.sort());
});

test.each([createEvent, startedEvent])("nobody acts out of their role (%#)", async (make) => {
  const { subscription, serverOptions } = await pushService();
  const { url } = await testServer(serverOptions);
  const [organiser, first, second] = await make(url, 2);
  const elsewhere = await createEvent(url, 1);
  const before = eventExportSchema.parse(await organiser.get("/export"));
  const strangers = [
    randomHex(),
    organiser.invite,
    ...elsewhere.map(({ token }) => token),
    (await createRoom(url)).token,
  ];

  for (const token of [null, ...strangers]) {
    const outsider = new EventVisitor(url, organiser.room, token);
    const refused = [token ? "403 not-in-event" : "401 token-needed"];
    expect(await tryAll(outsider)).toEqual(refused);
    expect(await codesOf(["PUT", "DELETE"].map((method) => outsider.send(method, "/push", subscription)))).toEqual(
      refused,
    );
    const signUps = [null, elsewhere[0].invite, organiser.token].map((invite) => outsider.attemptSignUp(invite, "偽"));
    expect(await codesOf(signUps)).toEqual(token ? ["403 bad-sign-up"] : refused);
    const access = eventAccessSchema.parse(await outsider.get("/me"));
    expect(access).toMatchObject({ organiser: false, entrant: null, invite: null, invited: false });
    expect(eventSummarySchema.parse(await outsider.get("")).length).toBe(before.entries.length);
  }
  expect(await tryAll(second)).toEqual(["403 not-the-organiser"]);
  expect(await second.get("/me")).toMatchObject({ organiser: false, entrant: 2, invite: null });
  expect((await organiser.attempt(ACTIONS[3])).code).toBe("not-your-character");
  expect(await codesOf([organiser, first].map((each) => each.attemptSignUp(organiser.invite, "偽")))).toEqual([
    "409 already-signed-up",
  ]);
  expect((await first.attempt({ type: "reissue", entrant: 1, token: second.token })).code).toBe("already-signed-up");
  expect((await new EventVisitor(url).send("POST", "", { id: randomHex(), terms: TERMS })).status).toBe(401);

  const { text, body } = await first.send("GET", "/export");
  expect(body).toEqual(before);
  for (const secret of [organiser.token, organiser.invite, first.token]) expect(text).not.toContain(secret);
});

test("in a match's room, the terms, the characters and the seats are the event's", async () => {
  const { url, clock } = await testServer();
  const people = await startedEvent(url, 4);
  const [organiser, player, bystander] = await Promise.all([0, 1, 2].map((person) => people[person].inRoomOf(0)));
  const changes = [
    { type: "set-terms", revision: 0, terms: { settings: DUEL } },
    { type: "set-bot", seat: 1, bot: "casual" },
    { type: "take-seat", seat: 1 },
    { type: "leave-seat", seat: 0 },
  ];
  const powers = [
    { type: "lock-terms", locked: false },
    { type: "start" },
    { type: "recruit", open: true },
    { type: "retire", seat: 1 },
  ];
  const answers = [
    ...[...changes, { type: "set-fighter", seat: 0, fighter: { name: "別人" } }].map((action) =>
      player.attempt(action),
    ),
    ...[...changes, ...powers].map((action) => organiser.attempt(action)),
  ];
  expect(await codesOf(answers)).toEqual(["409 terms-of-event"]);
  expect(await codesOf([...changes, ...powers].map((action) => bystander.attempt(action)))).toEqual([
    "403 not-a-player",
  ]);

  // Nobody loses on time.
  const players = await beginMatch(people, 0);
  clock.ahead = 100 * 24 * 3_600_000;
  const removals = players.flatMap((each, seat) =>
    ["retire", "invite"].map((type) => each.attempt({ type, seat: 1 - seat })),
  );
  expect(await codesOf(removals)).toEqual(["403 not-the-organiser"]);
});

test("an event's id names no room, and a room's no event", async () => {
  const { url } = await testServer();
  const [[organiser], host] = [await createEvent(url, 0), await createRoom(url)];
  const tryRoutes = (visitor, action) =>
    codesOf([...["", "/me", "/export", "/stream"].map((path) => visitor.send("GET", path)), visitor.attempt(action)]);
  expect(await tryRoutes(new Visitor(url, organiser.room, organiser.token), { type: "start" })).toEqual([
    "404 no-such-room",
  ]);
  for (const id of [host.room, `ev${host.room}`, "%00"]) {
    expect(await tryRoutes(new EventVisitor(url, id, host.token), { type: "start" })).toEqual(["404 no-such-event"]);
  }
});

test("an address is only ever a web link", async () => {
  const [organiser] = await startedEvent((await testServer()).url, 2);
  const enter = (address) => organiser.attempt({ type: "result", match: 0, score: "first", cause: "forum", address });
  const hostile = [
    "javascript:alert(1)",
    "data:text/html,x",
    "//example.com",
    "https://a b",
    "java\nscript://example.com",
  ];
  expect(await codesOf(hostile.map(enter))).toEqual(["400 bad-request"]);
  expect((await enter("https://example.com/thread/1")).status).toBe(200);
});

test("one client can make only so many events and sign-ups", async () => {
  const { url } = await testServer({ limitScale: 0.05 });
  const [organiser] = await createEvent(url, 5);
  const late = new EventVisitor(url, organiser.room, randomHex());
  expect((await late.attemptSignUp(organiser.invite, "六人目")).status).toBe(429);
  expect((await organiser.attempt(ACTIONS[7])).status).toBe(429);
  await expect(createEvent(url, 0)).rejects.toThrow("too-many-events");
});
