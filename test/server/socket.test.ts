import { EventEmitter, once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { PassThrough } from "node:stream";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { cursorOf } from "../../src/room/wire.ts";
import { SocketSession } from "../../src/server/http/socket-session.ts";
import { CLIENT_LIMITS } from "../../src/server/options.ts";
import { Rooms } from "../../src/server/rooms/rooms.ts";
import { StoreError } from "../../src/server/store/database.ts";
import {
  createRoom,
  DUEL,
  nextAction,
  randomHex,
  serverWithStore,
  spectator,
  startedRoom,
  testServer,
  until,
  watch,
} from "../support/rooms.ts";
import { openSocket } from "../support/socket.ts";

const actOf = ({ room, token }, action, id = randomHex()) => ({
  type: "act",
  room,
  token: token ?? undefined,
  request: { id, action },
});
const CHEER = { type: "post", thread: "spectators", text: "がんばれ" };

test("one socket plays a duel while it follows two rooms, and gets what the stream and the export have", async () => {
  const { url } = await testServer();
  const [players, other] = [await startedRoom(url), await createRoom(url)];
  const client = await openSocket(url);
  const stream = watch(players[0]);
  const duel = await client.ask({ type: "follow", room: players[0].room });
  const lobby = await client.ask({ type: "follow", room: other.room, after: cursorOf(await other.view()) });
  expect([duel.type, lobby.type]).toEqual(["ready", "ready"]);

  for (let room = await players[0].view(); !room.state.outcome; room = await players[0].view()) {
    const { player, action } = nextAction(room);
    expect(await client.ask(actOf(players[player], action))).toMatchObject({
      status: 200,
      body: { number: room.length },
    });
  }
  const { entries } = await players[0].get("/export");
  await until(() => stream.entries.length === entries.length);
  expect([client.entriesOf(duel.ticket), stream.entries]).toEqual([entries, entries]);

  await client.ask(actOf(spectator(other), CHEER));
  client.send({ type: "unfollow", ticket: lobby.ticket });
  await client.ask(actOf(spectator(other), CHEER));
  expect(client.entriesOf(lobby.ticket).map(({ number }) => number)).toEqual([1]);
});

test("an action gets the answer that its POST gets, and acts once though it is sent both ways", async () => {
  const { url } = await testServer();
  const players = await startedRoom(url);
  const client = await openSocket(url);
  const { player, action } = nextAction(await players[0].view());
  const [mover, waiter] = [players[player], players[1 - player]];
  const deep = JSON.parse("[".repeat(50) + "]".repeat(50));
  const statuses = [];
  for (const [sender, sent] of [
    [waiter, action],
    [spectator(mover), action],
    [Object.assign(mover.via(url), { token: "short" }), action],
    [Object.assign(mover.via(url), { room: "nowhere" }), action],
    [mover, { type: "fly" }],
    [mover, { ...action, command: { deep } }],
    [mover, action],
    [mover, action],
  ]) {
    const id = randomHex();
    const { status, body } = await client.ask(actOf(sender, sent, id));
    expect(await sender.attempt(sent, { id })).toMatchObject({ status, body });
    statuses.push(status);
  }
  expect(statuses).toEqual([403, 403, 401, 404, 400, 400, 200, 409]);
});

test("a follow is refused, reset or lost by itself, and the socket goes on", async () => {
  const { server, store } = await serverWithStore();
  const { room } = await createRoom(server.url);
  const client = await openSocket(server.url);
  const follow = (more) => client.ask({ type: "follow", room, ...more });
  expect(await follow({ room: "x".repeat(22) })).toMatchObject({ type: "answer", status: 404 });
  expect(await follow({ after: "first" })).toMatchObject({ type: "answer", status: 400 });
  expect(await follow({ after: "1-1" })).toMatchObject({ type: "reset" });
  vi.spyOn(store, "outline").mockRejectedValueOnce(new StoreError("unavailable"));
  expect(await follow()).toMatchObject({ type: "answer", status: 503 });
  vi.spyOn(store, "page").mockRejectedValueOnce(new StoreError("unavailable"));
  expect(await follow()).toMatchObject({ type: "lost" });
  expect(await follow()).toMatchObject({ type: "ready" });
  client.send({ type: "ping" });
  expect(await until(() => client.frames.find(({ type }) => type === "ping"))).toEqual({
    type: "ping",
    now: expect.any(Number),
  });
});

test.each([
  [1003, "{"],
  [1003, '{"type":"act"}'],
  [1009, " ".repeat(20_000_000)],
])("a frame that cannot be taken closes its socket with %i (%#)", async (code, text) => {
  const { socket } = await openSocket((await testServer()).url);
  socket.send(text);
  expect((await once(socket, "close"))[0]).toBe(code);
});

test("frames count against the client's limits, and a socket gives its places back", async () => {
  const { url } = await testServer({ limitScale: 3 / CLIENT_LIMITS.streams });
  const host = await createRoom(url);
  const follow = async (client, room = host.room) => {
    const { type, body } = await client.ask({ type: "follow", room });
    return body?.error.code ?? type;
  };
  const client = await openSocket(url);
  expect([await follow(client, ""), await follow(client), await follow(client), await follow(client)]).toEqual([
    "no-such-room",
    "ready",
    "ready",
    "too-many-streams",
  ]);
  await expect(openSocket(url)).rejects.toThrow("429");
  client.socket.close();
  await once(client.socket, "close");
  const next = await vi.waitFor(() => openSocket(url), { interval: 100, timeout: 40_000 });
  expect([await follow(next), await follow(next)]).toEqual(["ready", "ready"]);

  const codes = await Promise.all(Array.from({ length: 40 }, () => next.ask(actOf(spectator(host), CHEER))));
  expect(codes.filter(({ status }) => status === 200)).toHaveLength(1);
  expect((await next.ask(actOf(host, { type: "accept", revision: 0 }))).status).toBe(429);
});

test("an open socket does not hold up the server's stop", async () => {
  const server = await testServer();
  const { socket } = await openSocket(server.url);
  await Promise.all([server.close(), once(socket, "close")]);
  expect(socket.readyState).toBe(socket.CLOSED);
});

/** Offers a WebSocket, never closes its own end, and gives the status once the server has closed its. */
async function statusBeforeClose(url, path, headers = "") {
  const client = connect({ host: "127.0.0.1", port: new URL(url).port, allowHalfOpen: true });
  onTestFinished(() => client.destroy());
  client.write(`GET ${path} HTTP/1.1\r\nHost: x\r\nConnection: Upgrade${headers}\r\nUpgrade: websocket\r\n\r\n`);
  let answer = "";
  client.on("data", (chunk) => {
    answer += chunk;
  });
  await once(client, "end", { signal: AbortSignal.timeout(5000) });
  return Number(answer.split(" ")[1]);
}

test("an offer of a WebSocket that is not taken leaves no connection behind", async () => {
  const { url } = await testServer({ limitScale: 1 / CLIENT_LIMITS.requestsPerMinute });
  const statuses = [];
  for (const path of ["/healthz", "/api/server", "/api/nowhere/%"]) {
    statuses.push(await statusBeforeClose(url, path, ", close"));
  }
  expect([...statuses, await statusBeforeClose(url, "/api/socket")]).toEqual([200, 200, 404, 429]);
});

test("a client that reads no pongs is not listened to until it does", async () => {
  const out = new PassThrough({ highWaterMark: 1 });
  const socket = Object.assign(new EventEmitter(), { pause: vi.fn(), resume: vi.fn() });
  new SocketSession(socket, { socket: out }, { streams: { hold() {} } }, {});
  socket.emit("ping");
  expect(socket.pause).not.toHaveBeenCalled();
  out.write("pong");
  socket.emit("ping");
  expect([socket.pause.mock.calls.length, socket.resume.mock.calls.length]).toEqual([1, 0]);
  out.resume();
  await until(() => socket.resume.mock.calls.length === 1);
});

test("a fault of the server's in wording a refusal closes that socket, and not the process", async () => {
  const { url } = await testServer();
  const client = await openSocket(url);
  const unwordable = {
    get why() {
      throw new Error("a bug");
    },
  };
  vi.spyOn(Rooms.prototype, "act").mockResolvedValueOnce({ ok: false, refusal: unwordable });
  onTestFinished(() => Rooms.prototype.act.mockRestore());
  client.send({ ticket: 0, ...actOf({ room: "" }, CHEER) });
  expect((await once(client.socket, "close", { signal: AbortSignal.timeout(5000) }))[0]).toBe(1011);
});

test("a client that offers an upgrade to HTTP/2 is answered as before", async () => {
  const { url } = await testServer();
  const headers = {
    connection: "Upgrade, HTTP2-Settings",
    upgrade: "h2c",
    authorization: `Bearer ${randomHex()}`,
    "content-type": "application/json",
  };
  const sent = request(`${url}/api/rooms`, { method: "POST", headers });
  sent.end(JSON.stringify({ id: randomHex(), rules: "duel", terms: { settings: DUEL } }));
  const [response] = await once(sent, "response");
  expect(await json(response)).toMatchObject({ player: 0 });
});
