import { Socket } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { verifyEvent } from "../../../src/event/verify.ts";
import { verifyRoom } from "../../../src/index.ts";
import { defaultLook } from "../../../src/match/colours.ts";
import { Events } from "../../../src/server/events/events.ts";
import { HEAD_START } from "../../../src/server/rooms/due.ts";
import { Rooms } from "../../../src/server/rooms/rooms.ts";
import { StoreError } from "../../../src/server/store/database.ts";
import { addressOf, withStore } from "../../../src/server/store/store.ts";
import { backUpTo, copyBetween, deleteRoomIn, restoreFrom } from "../../../src/server/store/transfers.ts";
import { scratchFolder } from "../../support/cli.ts";
import { beginMatch, createEvent, EventVisitor, finishEvent, startedEvent, winMatch } from "../../support/events.ts";
import { releasedJson, releasedServer } from "../../support/released.ts";
import {
  newcomer,
  randomHex,
  serverWithStore,
  testPlace,
  testServer,
  until,
  Visitor,
  watch,
} from "../../support/rooms.ts";
import { mogisen, placeFlags } from "../../support/server-process.ts";
import { openSocket } from "../../support/socket.ts";

// In a knockout of four, matches 0 and 1 are e1-e4 and e2-e3, 2 is for third place, and 3 is the final.
const PODIUM = "1:e1 2:e2 3:e4 4:e3";

const via = (people, { url }) => people.map((person) => person.via(url));
const calledOff = (visitor) => until(async () => (await visitor.get("")).calledOff);

async function agreeTo(players, proposal) {
  await players[1].act({ type: "answer", offer: await players[0].offer(proposal), agree: true });
}
const rewind = async (players) => agreeTo(players, { type: "rewind", to: (await players[0].get("")).moves - 1 });

test("an event runs in the first release's database, whose rooms stay as they were", async () => {
  const { url } = await releasedServer();
  const people = await startedEvent(url, 4);
  const stream = watch(people[0]);
  expect(await finishEvent(people)).toBe(PODIUM);
  const { entries } = await people[0].get("/export");
  await until(() => stream.entries.length === entries.length);
  expect(stream.entries).toEqual(entries);
  const old = releasedJson("rooms/duel.json").entries;
  const { room } = releasedJson("rooms/seats.json").duel;
  expect((await new Visitor(url, room).get("/export")).entries.slice(0, old.length)).toEqual(old);
});

test("a request sent again acts once, also after a restart", async () => {
  const server = await testServer();
  const [organiser] = await createEvent(server.url, 2);
  const [late, request] = [
    new EventVisitor(server.url, organiser.room, randomHex()),
    { id: randomHex(), value: randomHex() },
  ];
  const sendBoth = async ({ url }) => [
    (await late.via(url).attemptSignUp(organiser.invite, "三人目", request)).body.entrant,
    await organiser.via(url).act({ type: "draw-lots" }, { id: request.id }),
  ];
  expect([await sendBoth(server), await sendBoth(server)]).toEqual([
    [3, 4],
    [3, 4],
  ]);
  expect((await organiser.attempt({ type: "start" }, { id: request.id })).code).toBe("id-reused");
  await server.close();
  expect(await sendBoth(await testServer({ dataDir: server.dataDir }))).toEqual([3, 4]);
});

test.each([
  ["a room's result and its event's entry", (row) => row.body.includes('"decided"')],
  ["the event's entry and the next rooms", (row) => row.number === 0],
])("a crash between %s is made good, once", async (_, isLost) => {
  const { server, store } = await serverWithStore();
  const people = await startedEvent(server.url, 4);
  await winMatch(people, 0);
  const players = await beginMatch(people, 1);
  const { append } = store;
  const lose = vi.fn(() => Promise.reject(new StoreError("unavailable")));
  vi.spyOn(store, "append").mockImplementation((row) => (isLost(row) ? lose() : append(row)));
  await players[1].act({ type: "concede", seat: 1 });
  await until(() => lose.mock.calls.length > 0);
  await server.close();

  const later = via(people, await testServer({ dataDir: server.dataDir, now: () => Date.now() + HEAD_START }));
  await later[0].resultOf(1);
  expect(await finishEvent(later)).toBe(PODIUM);
  for (const type of ["opened", "decided"])
    expect((await later[0].facts(type)).map(({ match }) => match)).toEqual([0, 1, 2, 3]);
});

test("a rewind takes a result back until the next round begins, and then only the organiser can", async () => {
  const people = await startedEvent((await testServer()).url, 4);
  const [organiser] = people;
  const players = await winMatch(people, 0);
  await winMatch(people, 1);
  const unplayed = await people[1].inRoomOf(3);
  await rewind(players);
  await calledOff(unplayed);
  expect((await unplayed.attempt({ type: "accept", revision: 0 })).code).toBe("called-off");

  await players[1].act({ type: "concede", seat: 1 });
  const finalists = await beginMatch(people, 5);
  await until(async () => (await organiser.view()).matches[5].begun);
  await rewind(players);
  await players[0].act({ type: "concede", seat: 0 });
  await until(async () => (await organiser.view()).matches[0].diverged?.score === "second");
  expect((await organiser.view()).matches[0].result.score).toBe("first");

  await organiser.act({ type: "result", match: 0, score: "second", cause: "ruling" });
  await calledOff(finalists[0]);
  expect(verifyRoom(await finalists[0].get("/export"))).toMatchObject({ ok: true, value: { unchecked: 0 } });
  expect(await finishEvent(people)).toBe("1:e4 2:e2 3:e1 4:e3");

  // What was written in a void match is still its players' to delete, together.
  const offer = await finalists[0].offer({ type: "delete" });
  await finalists[1].act({ type: "answer", offer, agree: true });
  expect((await finalists[0].send("GET", "")).status).toBe(410);
});

test("an event is told once of each deleted room, even one that went while no server ran", async () => {
  const server = await testServer();
  const people = await startedEvent(server.url, 4);
  await agreeTo(await winMatch(people, 0), { type: "delete" });
  await until(async () => (await people[0].view()).matches[0].roomDeleted);
  const { room } = await people[0].inRoomOf(1);
  await server.close();
  await deleteRoomIn(server, room, Date.now());

  const later = via(people, await testServer({ dataDir: server.dataDir, now: () => Date.now() + HEAD_START }));
  await until(async () => (await later[0].view()).matches[1].roomDeleted);
  expect((await later[0].get("")).matches).toMatchObject([
    { room: null, result: { score: "first" } },
    { room: null, roomDeleted: true, result: null },
  ]);
  await later[0].act({ type: "replay", match: 1 });
  expect(await finishEvent(later)).toBe(PODIUM);
  expect((await later[0].facts("room-deleted")).map(({ match }) => match)).toEqual([0, 1]);
});

test("the organiser's own entrant is marked in the event and in its rooms, and nobody else can pose as one", async () => {
  const people = await createEvent((await testServer()).url, 1, { capacity: 2 });
  const [organiser, other] = people;
  const own = new EventVisitor(organiser.url, organiser.room, randomHex());
  const signUp = ({ token }) => own.attemptSignUp(organiser.invite, "団長", { organiser: token });
  expect([(await signUp(other)).code, (await signUp(organiser)).status]).toEqual(["not-the-organiser", 200]);
  await organiser.act({ type: "start" });
  expect((await other.get("")).entrants.map(({ organises }) => organises)).toEqual([false, true]);
  expect((await (await other.inRoomOf(0)).get("")).organiser.event.organiserSeats).toEqual([1]);
  expect((await other.send("GET", "/export")).text).not.toContain(organiser.token);
});

test("an organiser's new link ends the old one, in the rooms too, and the sign-up link goes on working", async () => {
  const { url } = await testServer();
  const people = await startedEvent(url, 4);
  const visitor = () => new EventVisitor(url, people[0].room, randomHex());
  const [leaked, renewed] = [people[0], visitor()];
  const before = await leaked.inRoomOf(1);
  await before.act({ type: "invite", seat: 0 });
  const [{ token: takeOver }] = (await before.get("/me")).invites;
  const reissue = { type: "reissue", entrant: 0, token: renewed.token };
  expect((await people[1].attempt(reissue)).code).toBe("not-the-organiser");
  const id = randomHex();
  expect(await leaked.act(reissue, { id })).toBe(await leaked.act(reissue, { id }));
  expect((await leaked.attempt({ type: "delete" })).code).toBe("not-in-event");
  await until(async () => (await before.get("/me")).player === null);
  expect((await (await renewed.inRoomOf(1)).get("/me")).player).toBe(0);
  expect((await newcomer(before).attemptJoin(takeOver)).code).toBe("bad-invite");

  const invites = [leaked.invite, (await renewed.get("/me")).invite];
  const signUps = () =>
    Promise.all(invites.map(async (invite, at) => (await visitor().attemptSignUp(invite, `補欠${at}`)).status));
  expect(await signUps()).toEqual([200, 200]);
  await renewed.act({ type: "set-sign-up", open: true });
  expect(await signUps()).toEqual([403, 403]);
});

test.each([
  ["has heard of its start", false],
  ["is still hearing of its start", true],
])("a match's last move is answered before it is reported to an event that %s", async (_, isStillHearing) => {
  const { url } = await testServer();
  const people = await startedEvent(url, 2);
  const [{ act }, { report }] = [Rooms.prototype, Events.prototype];
  const steps = [];
  let finishHearing;
  onTestFinished(() => void vi.restoreAllMocks());
  vi.spyOn(Events.prototype, "report").mockImplementation(async function (id, news) {
    if (news.score) steps.push("reported");
    const heard = await report.call(this, id, news);
    if (news.started && !finishHearing) await new Promise((resolve) => (finishHearing = resolve));
    return heard;
  });
  const [[, { room, token }], socket] = [await beginMatch(people, 0), await openSocket(url)];
  await until(() => finishHearing);
  if (!isStillHearing) finishHearing();
  vi.spyOn(Rooms.prototype, "act").mockImplementation(function (...request) {
    const acting = act.apply(this, request);
    finishHearing();
    return acting;
  });
  const { _writev } = Socket.prototype;
  vi.spyOn(Socket.prototype, "_writev").mockImplementation(function (chunks, done) {
    if (chunks.some((each) => (each.chunk ?? each).includes("answer"))) steps.push("answered");
    return _writev.call(this, chunks, done);
  });
  await socket.ask({ type: "act", room, token, request: { id: randomHex(), action: { type: "concede", seat: 1 } } });
  await people[0].resultOf(0);
  expect(steps.slice(0, 2)).toEqual(["answered", "reported"]);
});

test("a ruling in a match's room moves the bracket on", async () => {
  const people = await startedEvent((await testServer()).url, 2);
  await beginMatch(people, 0);
  await (await people[0].inRoomOf(0)).act({ type: "ruling", winner: 1, reason: "連絡なし" });
  expect(await people[0].resultOf(0)).toEqual({ score: "second", cause: "played", ruled: true, note: "連絡なし" });
});

test("entrants keep their colours in their rooms, unless both have the same", async () => {
  const people = await createEvent((await testServer()).url, 4);
  const look = defaultLook(1);
  await people[3].act({ type: "set-character", entrant: 3, fighter: { name: "e3" }, look });
  await people[0].act({ type: "start" });
  const looksIn = async (match) => (await (await people[0].inRoomOf(match)).view()).seats.map((seat) => seat.look);
  expect(await looksIn(0)).toEqual([defaultLook(0), defaultLook(3)]);
  const [own, changed] = await looksIn(1);
  expect(own).toEqual(look);
  expect(changed.colour).not.toBe(look.colour);
});

test("a reissued link opens the entrant's matches, past and present, and the lost one opens none", async () => {
  const { url } = await testServer();
  const people = await startedEvent(url, 4);
  for (const match of [0, 1]) await winMatch(people, match);
  const final = await people[1].inRoomOf(3);
  await final.act({ type: "invite", seat: 0 });
  const [{ token: handOver }] = (await final.get("/me")).invites;
  const [lost, found] = [people[1], new EventVisitor(url, people[0].room, randomHex())];
  await people[0].act({ type: "reissue", entrant: 1, token: found.token });
  for (const match of [0, 3]) {
    const [now, before] = [await found.inRoomOf(match), await lost.inRoomOf(match)];
    await until(async () => (await now.get("/me")).player === 1);
    expect((await before.get("/me")).player).toBeNull();
  }
  expect((await newcomer(final).attemptJoin(handOver)).code).toBe("bad-invite");
  expect([(await found.get("/me")).entrant, (await lost.get("/me")).entrant]).toEqual([1, null]);
  expect((await found.send("GET", "/export")).text).not.toContain(found.token);
  expect(await finishEvent(people.with(1, found))).toBe(PODIUM);
});

test("someone who withdrew before the start can sign up again", async () => {
  const [organiser, entrant] = await createEvent((await testServer()).url, 1);
  await entrant.act({ type: "withdraw", entrant: 1 });
  expect((await entrant.attemptSignUp(organiser.invite, "e1")).body.entrant).toBe(2);
});

test.each(["backup", "copy"])("an event goes on from a %s, under a new commitment", async (way) => {
  const server = await testServer();
  const people = await startedEvent(server.url, 4, { draw: "roll" });
  await winMatch(people, 0);
  await people[0].inRoomOf(1);
  const [file, place] = [join(scratchFolder(), "backup.db"), await testPlace()];
  if (way === "backup") await backUpTo(file, server);
  await server.close();
  await (way === "backup" ? restoreFrom(file, place, 0) : copyBetween(server, place));

  const later = via(people, await testServer(place));
  await later[0].act({ type: "result", match: 1, score: "draw", cause: "forum" });
  expect(await finishEvent(later)).toMatch(/^1:e1 /);
  expect(verifyEvent(await later[0].get("/export"))).toMatchObject({ ok: true, value: { checked: 1, replaced: 1 } });
});

test.each([
  ["event", ["first", "first"]],
  ["room", ["first", undefined]],
])("a backup that caught the %s before a result is brought into step", async (behind, scores) => {
  const server = await testServer();
  const people = await startedEvent(server.url, 4);
  await winMatch(people, 0);
  const players = await beginMatch(people, 1);
  await until(async () => (await people[0].view()).matches[1].begun);
  const cut = behind === "event" ? people[0] : players[0];
  const { length } = await cut.get("");
  await players[1].act({ type: "concede", seat: 1 });
  const lostFinal = await people[1].inRoomOf(3);
  const [file, place] = [join(scratchFolder(), "backup.db"), await testPlace()];
  await backUpTo(file, server);
  await withStore({ file }, {}, async ({ db }) => {
    await db.deleteFrom("entries").where("room", "=", cut.room).where("number", ">=", length).execute();
    await db.updateTable("entries").set({ wake_at: null }).execute();
  });
  await restoreFrom(file, place, 0);

  const restored = await testServer(place);
  const later = via(people, restored);
  // Whatever request comes first.
  await later[0].act({ type: "edit", name: "再開", description: "" });
  await until(async () => (await later[0].view()).matches[1].result?.score === scores[1]);
  expect((await later[0].view()).matches[0].result.score).toBe(scores[0]);
  if (behind === "room") await players[1].via(restored.url).act({ type: "concede", seat: 1 });
  else for (const { token } of people.slice(1, 3)) await new Visitor(restored.url, lostFinal.room, token).accept();
  await calledOff(lostFinal.via(restored.url));
  await later[0].resultOf(1);
  expect(await finishEvent(later)).toBe(PODIUM);
});

test("a deleted event leaves none of its text, and its rooms play on unless the host takes them too", async () => {
  const server = await testServer();
  const terms = { description: "words-to-forget" };
  const [own, hosted] = [await startedEvent(server.url, 2, terms), await startedEvent(server.url, 2, terms)];
  const [kept, taken] = [await beginMatch(own, 0), await beginMatch(hosted, 0)];
  const id = randomHex();
  expect(await own[0].act({ type: "delete" }, { id })).toBe(await own[0].act({ type: "delete" }, { id }));
  const link = `https://example.com/#/event/${hosted[0].room}/join/${hosted[0].invite}`;
  const { stdout } = await mogisen("delete-room", link, "--with-rooms", ...placeFlags(server));
  expect(stdout).toContain("Deleted the event and its matches' rooms.");

  for (const [organiser] of [own, hosted])
    for (const path of ["", "/me", "/export", "/stream"])
      expect((await organiser.send("GET", path)).code).toBe("event-deleted");
  await kept[0].act({ type: "concede", seat: 0 });
  expect((await taken[0].send("GET", "")).code).toBe("room-deleted");
  await server.close();
  const rows = await withStore(addressOf(server), {}, ({ db }) => db.selectFrom("entries").selectAll().execute());
  expect(JSON.stringify(rows)).not.toContain("words-to-forget");
});
