import { describe, expect, test } from "vitest";
import { RULE_SETS } from "../../src/games/index.ts";
import { verifyRoom } from "../../src/index.ts";
import { openRoom } from "../../src/room/fold.ts";
import { cursorOf } from "../../src/room/wire.ts";
import {
  createRoom,
  DUEL,
  newcomer,
  nextAction,
  playOn,
  randomHex,
  spectator,
  startedRoom,
  testServer,
  until,
  Visitor,
  watch,
} from "../support/rooms.ts";

test("a duel is played to its result across a restart, watched, and verified", async () => {
  const first = await testServer();
  const players = await startedRoom(first.url);
  const before = watch(players[0]);
  const midway = await playOn(players, 4);
  await until(() => before.entries.length === midway.length);
  await first.close();
  await until(() => before.closed);

  const { url } = await testServer({ dataDir: first.dataDir });
  const resumed = players.map((player) => player.via(url));
  const after = watch(resumed[0], { after: "0-0", headers: { "last-event-id": before.ids.at(-1) } });
  const room = await playOn(resumed);
  const exported = await spectator(resumed[0]).get("/export");
  await until(() => before.entries.length + after.entries.length >= room.length);

  expect([...before.entries, ...after.entries]).toEqual(exported.entries);
  expect(after.events).toEqual(["ready"]);
  expect(verifyRoom(exported).value).toMatchObject({ checked: room.dice.rolls, unchecked: 0, replayed: true });
  expect(await resumed[0].get("")).toMatchObject({ phase: "finished", winners: room.state.outcome.winners });
});

test("no token, and no secret before the result, is in anything that can be watched", async () => {
  const { url } = await testServer();
  const players = await startedRoom(url);
  const stream = watch(players[0]);
  const midway = await playOn(players, 3);
  await until(() => stream.entries.length === midway.length);
  const routes = await Promise.all(["", "/me", "/export"].map((path) => players[1].send("GET", path)));
  const shown = [stream.text, ...routes.map(({ text }) => text)].join();
  const { secret } = (await playOn(players)).dice;
  expect(shown).toContain(midway.dice.commitment);
  for (const hidden of [secret, players[0].token, players[1].token, players[0].invites[0].token]) {
    expect(hidden).toMatch(/.{22}/);
    expect(shown).not.toContain(hidden);
  }
});

describe("sending again", () => {
  test("with the same id acts once and gets the same answer, even after a restart", async () => {
    const first = await testServer();
    const players = await startedRoom(first.url);
    const room = await players[0].view();
    const { player, action } = nextAction(room);
    const id = randomHex();
    const numbers = await Promise.all([players[player].act(action, { id }), players[player].act(action, { id })]);
    await first.close();
    const again = players[player].via((await testServer({ dataDir: first.dataDir })).url);
    expect([...numbers, await again.act(action, { id })]).toEqual([room.length, room.length, room.length]);
    expect((await again.get("")).length).toBe(room.length + 1);
    expect((await again.attempt({ type: "set-spectators", open: false }, { id })).code).toBe("id-reused");
  });

  test("with a new id does not play the next turn, which the same player opens", async () => {
    const players = await startedRoom((await testServer()).url);
    const { player, action } = nextAction(await playOn(players, 3));
    const answers = await Promise.all([players[player].attempt(action), players[player].attempt(action)]);
    expect(answers.map(({ code }) => code).sort()).toEqual(["stale-request", undefined]);
    expect(nextAction(await players[0].view()).player).toBe(player);
  });

  test("creates one room and takes one seat", async () => {
    const { url } = await testServer();
    const host = new Visitor(url, null, randomHex());
    const body = { id: randomHex(), rules: "duel", terms: { settings: DUEL } };
    const [one, other] = await Promise.all([host.send("POST", "", body), host.send("POST", "", body)]);
    expect(other.body).toEqual(one.body);
    expect((await host.send("POST", "", { ...body, terms: { settings: DUEL, hints: true } })).code).toBe("id-reused");

    const guest = newcomer({ url, room: one.body.room });
    const join = () => guest.attemptJoin(one.body.invites[0].token, { id: body.id });
    expect([(await join()).body.player, (await join()).body.player]).toEqual([1, 1]);
    expect((await guest.get("")).length).toBe(2);
  });
});

describe("invites", () => {
  test("work once, for their seat, and a reissue ends the earlier one", async () => {
    const host = await createRoom((await testServer()).url);
    const [{ token: first }] = host.invites;
    expect(await spectator(host).get("/me", { "mogisen-invite": first })).toMatchObject({ invitedTo: 1, invites: [] });
    await host.act({ type: "invite", seat: 1 });
    const [{ token: second }] = (await host.get("/me")).invites;
    expect((await newcomer(host).attemptJoin(first)).code).toBe("bad-invite");

    const tries = await Promise.all([newcomer(host).attemptJoin(second), newcomer(host).attemptJoin(second)]);
    expect(tries.map(({ status }) => status).sort()).toEqual([200, 403]);
    expect((await host.get("/me")).invites).toEqual([]);
  });

  test("are not used up by a character that is refused", async () => {
    const host = await createRoom((await testServer()).url);
    const guest = newcomer(host);
    const refused = await guest.attemptJoin(host.invites[0].token, { fighter: { name: "ｱｵｲ" } });
    expect(refused.body.error.message).toContain("two fighters have the same name");
    expect((await guest.attemptJoin(host.invites[0].token, { fighter: { name: "ミオ" } })).status).toBe(200);
    expect((await host.get("")).seats.map(({ name }) => name)).toEqual(["アオイ", "ミオ"]);
  });

  test("hand an absent player's seat to someone new, and the old token then holds nothing", async () => {
    const server = await testServer();
    const players = await startedRoom(server.url, { absenceHours: 2 });
    const { player: away, action } = nextAction(await players[0].view());
    const left = players[1 - away];
    expect((await left.attempt({ type: "invite", seat: away })).code).toBe("not-absent");
    server.clock.ahead = 2 * 3_600_000;
    await left.act({ type: "invite", seat: away });
    const substitute = newcomer(left);
    await substitute.attemptJoin((await left.get("/me")).invites[0].token);
    expect((await players[away].attempt(action)).code).toBe("not-a-player");
    expect((await substitute.attempt(action)).status).toBe(200);
  });
});

test("a match starts at its agreed time with nobody looking, also after a restart", async () => {
  const first = await testServer();
  const [host] = await startedRoom(first.url, { startsAt: Date.now() + 3_600_000 });
  expect((await host.get("")).phase).toBe("preparing");
  await first.close();
  const second = await testServer({ dataDir: first.dataDir });
  const stream = watch(host.via(second.url));
  await until(() => stream.events.includes("ready"));
  second.clock.ahead = 3_600_000;
  await until(() => openRoom(RULE_SETS, stream.entries).match);
  expect(stream.entries.at(-1).by).toBeNull();
});

test("a rematch has the same players and tokens, and dice of its own", async () => {
  const { url } = await testServer();
  const players = await startedRoom(url, { stage: "夜の屋上" });
  await players[0].act({ type: "concede", seat: 0 });
  await players[1].act({ type: "rematch" });
  const old = await players[0].view();
  expect((await players[0].attempt({ type: "rematch" })).body.error).toMatchObject({ room: old.rematch });

  const again = players.map(({ token }) => new Visitor(url, old.rematch, token));
  for (const player of again) await player.accept();
  const room = await playOn(again);
  expect(room).toMatchObject({ rematchOf: old.id, terms: old.terms });
  expect(room.dice.commitment).not.toBe(old.dice.commitment);
  expect(verifyRoom(await again[0].get("/export")).ok).toBe(true);
});

test("a bot answers each of its requests once", async () => {
  const { url } = await testServer();
  const [host] = await startedRoom(url, { seats: [{ mine: true }, { bot: "casual" }] });
  const stream = watch(host);
  const settled = () => {
    const last = stream.entries.at(-1);
    return stream.events.includes("ready") && !last.awaited.includes(1) && openRoom(RULE_SETS, stream.entries);
  };
  let room = await until(settled);
  while (!room.state.outcome) {
    const number = await host.act(nextAction(room).action);
    room = await until(() => stream.entries.length > number && settled());
  }
  expect(verifyRoom(await host.get("/export")).ok).toBe(true);
  expect(stream.entries.filter(({ by }) => by === null).length).toBeGreaterThan(1);
});

test("idle rooms leave memory, and their streams go on", async () => {
  let time = Date.now();
  const server = await testServer({ now: () => time });
  const players = await startedRoom(server.url);
  const room = await players[0].view();
  const stream = watch(players[0], { after: cursorOf(room) });
  const held = async () => (await (await fetch(`${server.url}/readyz`)).json()).roomsInMemory;
  expect(await held()).toBe(1);
  time += 60_001;
  await until(async () => (await held()) === 0);
  await playOn(players, 1);
  await until(() => stream.entries.length === 1);
  expect(stream.entries[0].number).toBe(room.length);
});
