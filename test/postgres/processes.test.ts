import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { seededRandom } from "../../src/dice/random.ts";
import { RULE_SETS } from "../../src/games/index.ts";
import { verifyRoom } from "../../src/index.ts";
import { openRoom } from "../../src/room/fold.ts";
import { Streams } from "../../src/server/rooms/streams.ts";
import { addressOf, withStore } from "../../src/server/store/store.ts";
import { playUnderFire } from "../support/load.ts";
import { databaseIn, startPostgres } from "../support/postgres.ts";
import {
  nextAction,
  playOn,
  randomHex,
  serverWithStore,
  startedRoom,
  testPlace,
  testServer,
  until,
  watch,
} from "../support/rooms.ts";
import { mogisen, placeFlags, serverProcess } from "../support/server-process.ts";

/** Started at once on an empty database, so they also race to migrate it. */
async function twoServers(start = testServer) {
  const place = await testPlace();
  return Promise.all([start(place), start(place)]);
}

test("a move on one server reaches the other's stream by notification", async () => {
  const poll = vi.spyOn(Streams.prototype, "refreshAll").mockResolvedValue();
  onTestFinished(() => poll.mockRestore());
  const [one, other] = await twoServers();
  const [host, guest] = await startedRoom(one.url);
  const streams = [watch(host), watch(host.via(other.url))];
  const room = await playOn([host, guest.via(other.url)]);
  await until(() => streams.every(({ entries }) => entries.length >= room.length));
  const { entries } = await host.get("/export");
  expect(streams.map((stream) => stream.entries)).toEqual([entries, entries]);
});

test("an entry whose notification is lost still arrives", async () => {
  const [one, other] = await twoServers();
  const [host] = await startedRoom(one.url);
  const stream = watch(host.via(other.url));
  await until(() => stream.events.includes("ready"));
  await withStore(addressOf(one), {}, async (store) => {
    const silence = vi.spyOn(Object.getPrototypeOf(store.peers), "tell").mockReturnValue();
    onTestFinished(() => silence.mockRestore());
    await host.via(other.url).get("");
    const number = await host.act({ type: "post", thread: "roleplay", text: "届く" });
    // The other server still holds the room as it was, and must not refuse for that.
    await host.via(other.url).act({ type: "correct", post: number, text: "届いた" });
    await host.act({ type: "post", thread: "roleplay", text: "もう一度" });
    await until(() => stream.entries.length === number + 3);
  });
  expect(openRoom(RULE_SETS, stream.entries).threads.roleplay.map(({ text }) => text)).toEqual(["届いた", "もう一度"]);
});

test("a move that was stored though its commit seemed to fail is found by the retry, and announced", async () => {
  const { server, store } = await serverWithStore();
  const players = await startedRoom(server.url);
  const stream = watch(players[0]);
  const before = await players[0].view();
  const { player, action } = nextAction(before);
  const { append } = store;
  vi.spyOn(store, "append").mockImplementationOnce((row) => append(row).then(() => Promise.reject(new Error("lost"))));
  const id = randomHex();
  expect((await players[player].attempt(action, { id })).status).toBe(500);
  expect(await players[player].act(action, { id })).toBe(before.length);
  await until(() => stream.entries.length === before.length + 1);
});

test("of two commands sent to two processes at once, one is accepted and the other told why", async () => {
  const servers = await twoServers(serverProcess);
  const players = await startedRoom(servers[0].url);
  let room = await players[0].view();
  while (!room.state.outcome) {
    const { player, action } = nextAction(room);
    const answers = await Promise.all(servers.map(({ url }) => players[player].via(url).attempt(action)));
    expect(answers.map(({ code }) => code).sort()).toEqual(["stale-request", undefined]);
    room = await players[0].view();
  }
  const post = { type: "post", thread: "roleplay", text: "ありがとう" };
  const id = randomHex();
  const same = await Promise.all(servers.map(({ url }) => players[0].via(url).act(post, { id })));
  const distinct = await Promise.all(servers.map(({ url }) => players[0].via(url).act(post)));
  expect([...same, ...distinct.sort()].map((number) => number - room.length)).toEqual([0, 0, 1, 2]);
  expect(verifyRoom(await players[0].get("/export")).ok).toBe(true);
});

test("a bot whose server dies is moved by the others, once for each request", async () => {
  const place = await testPlace();
  const doomed = await serverProcess(place);
  const [host] = await startedRoom(doomed.url, { seats: [{ mine: true }, { bot: "casual" }] });
  let room = await host.view();
  if (room.seats[0].awaitedSince) await host.act(nextAction(room).action);
  await doomed.stop("SIGKILL");

  const servers = await Promise.all([testServer(place), testServer(place)]);
  const stream = watch(host.via(servers[0].url));
  const myMove = (length) => () => stream.entries.length > length && !stream.entries.at(-1).awaited.includes(1);
  await until(() => stream.events.includes("ready") && myMove(0)());
  for (room = openRoom(RULE_SETS, stream.entries); !room.state.outcome; room = openRoom(RULE_SETS, stream.entries)) {
    // Each time both servers load the room anew, and both ask their bot.
    for (const { clock } of servers) clock.ahead += 61_000;
    const number = await host.via(servers[room.length % 2].url).act(nextAction(room).action);
    await Promise.all(servers.map(({ url }) => host.via(url).get("")));
    await until(myMove(number));
  }
  const commands = room.match.record.entries.filter(({ move }) => move.type === "command" && move.fighter === 1);
  expect(stream.entries.filter(({ by }) => by === null)).toHaveLength(commands.length);
  expect(verifyRoom(await host.via(servers[0].url).get("/export")).ok).toBe(true);
});

test("two processes with no sticky sessions ride out a crash of the database", async () => {
  const cluster = await startPostgres();
  onTestFinished(cluster.remove);
  const place = { ...(await testPlace()), databaseUrl: await databaseIn(cluster.url, "rooms") };
  const servers = [await serverProcess(place), await serverProcess(place)];
  const [host] = await startedRoom(servers[0].url);
  const stream = watch(host.via(servers[1].url));
  const random = seededRandom("balancer");
  const load = playUnderFire(() => servers[random(2)].url, 8);
  const statusOf = async (path) => (await fetch(`${servers[0].url}${path}`)).status;
  await until(() => load.acknowledged.length > 50 && stream.events.includes("ready"));

  await cluster.crash();
  const id = randomHex();
  const post = { type: "post", thread: "roleplay", text: "private-words" };
  expect(await host.attempt(post, { id })).toMatchObject({ status: 503, code: "storage-unavailable" });
  expect([await statusOf("/healthz"), await statusOf("/readyz")]).toEqual([200, 503]);
  await cluster.start();

  await until(async () => (await statusOf("/readyz")) === 200);
  const number = await host.act(post, { id });
  await until(() => stream.entries.length === number + 1);
  await load.finishAndCheck();
  const listeners = sql`select 1 from pg_stat_activity where query = 'listen mogisen'`;
  await withStore(addressOf(place), {}, ({ db }) => until(async () => (await listeners.execute(db)).rows.length === 2));
  expect(servers[0].log).toContain("a request failed");
  for (const hidden of [host.token, host.room, "private-words"]) expect(servers[0].log).not.toContain(hidden);
});

test("one command copies a SQLite store into PostgreSQL, where its match goes on", async () => {
  const old = await testServer({ databaseUrl: "" });
  const players = await startedRoom(old.url);
  await playOn(players, 4);
  const before = await players[0].get("/export");
  await old.close();
  const copy = () => mogisen("copy-to-postgres", ...placeFlags(old));
  expect(await copy()).toMatchObject({ code: 0, stdout: expect.stringContaining("Copied 1 room") });
  expect(await copy()).toMatchObject({ code: 1, stderr: expect.stringContaining("already has rooms") });

  const { url } = await testServer({ databaseUrl: old.databaseUrl });
  await playOn(players.map((player) => player.via(url)));
  const after = await players[0].via(url).get("/export");
  expect(after.entries.slice(0, before.entries.length)).toEqual(before.entries);
  expect(verifyRoom(after).value.unchecked).toBe(0);
});
