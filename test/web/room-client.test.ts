import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { actionFor } from "../../src/web/room/client/action-for.ts";
import { keptDice, noteCommitment, rollsUnwitnessed } from "../../src/web/room/client/kept-dice.ts";
import { LiveRoom } from "../../src/web/room/client/live-room.ts";
import { Outbox } from "../../src/web/room/client/outbox.ts";
import { RoomSender } from "../../src/web/room/client/sender.ts";
import { SocketHub } from "../../src/web/room/client/socket-hub.ts";
import { SocketLine } from "../../src/web/room/client/socket-line.ts";
import { createRoom, nextAction, randomHex, startedRoom, testServer, until } from "../support/rooms.ts";

const hubFor = (url) =>
  new SocketHub(() => new WebSocket(`${url.replace("http", "ws")}/api/socket`).on("error", () => {}));

/** The page's own client, in Node. */
function follow({ url, room }, language = "en", hub = hubFor(url)) {
  const stored = new Map();
  const device = {
    apiUrl: `${url}/api/`,
    language: () => language,
    socket: new SocketLine([hub.attach]),
    online: () => true,
    openStream: (address) => new EventSource(address),
    read: (key) => stored.get(key),
    write: (key, value) => stored.set(key, value),
  };
  const live = new LiveRoom(device, room);
  const stop = new AbortController();
  onTestFinished(() => {
    stop.abort();
    device.socket.leave();
  });
  live.follow(stop.signal);
  return {
    device,
    live,
    leave: () => stop.abort(),
    sender: new RoomSender(live, new Outbox(device)),
    room: () => live.snapshot().loaded.room,
    connected: () => until(() => live.snapshot().connection === "live"),
  };
}

test("without a DOM, the client joins a room, plays a duel to its end and witnesses every roll", async () => {
  expect([typeof document, typeof window]).toEqual(["undefined", "undefined"]);
  const fighters = ["アオイ", "レン"].map((name) => ({ name, hp: 12 }));
  const host = await createRoom((await testServer()).url, { settings: { fighters } });
  const tokens = [host.token, randomHex()];
  const clients = [follow(host), follow(host)];
  for (const client of clients) {
    await client.connected();
    noteCommitment(client.device, client.room());
  }
  let latest = clients[1];
  expect((await latest.sender.join(tokens[1], host.invites[0].token, {})).ok).toBe(true);
  const act = async (player, action) => {
    latest = clients[player];
    expect(await latest.sender.send(tokens[player], action)).toMatchObject({ ok: true });
  };
  for (const player of [0, 1]) await act(player, { type: "accept", revision: latest.room().revision });
  while (!latest.room().state.outcome) {
    const { player, action } = nextAction(latest.room());
    const move = { type: "command", fighter: player, command: action.command };
    await act(player, actionFor(latest.room().match, move, undefined));
  }

  const { entries } = await host.get("/export");
  for (const { live, device, room } of clients) {
    await live.reach(entries.length - 1);
    expect(live.snapshot().loaded.log.entries).toEqual(entries);
    expect(keptDice(device, room()).filter(({ value }) => value)).toHaveLength(1);
    expect(rollsUnwitnessed(device, room())).toBe(0);
  }
  expect(rollsUnwitnessed({ read: () => undefined }, latest.room())).toBeGreaterThan(0);
});

test("it notices a server that went away, and catches up on what it missed", async () => {
  const server = await testServer();
  const [host, guest] = await startedRoom(server.url);
  const client = follow(host);
  await client.connected();
  await server.close();
  await until(() => client.live.snapshot().connection === "lost");

  const { dataDir } = server;
  const elsewhere = await testServer({ dataDir });
  await guest.via(elsewhere.url).act({ type: "concede", seat: 1 });
  await elsewhere.close();
  expect(client.room().state.outcome).toBeNull();
  await testServer({ dataDir, port: Number(new URL(server.url).port) });
  client.live.reconnect();
  await client.connected();
  expect(client.room().state.outcome.winners).toEqual([0]);
});

test("a move of several steps is finished after its page has been left", async () => {
  const players = await startedRoom((await testServer()).url);
  const client = follow(players[0]);
  await client.connected();
  const before = client.room().length;
  await client.live.holdFor(async () => {
    client.leave();
    for (let step = 0; step < 2; step++) {
      const { player, action } = nextAction(client.room());
      expect(await client.sender.send(players[player].token, action)).toMatchObject({ ok: true });
    }
  });
  expect([client.room().length, client.live.snapshot().connection]).toEqual([before + 2, "connecting"]);
});

test("a refusal comes in the device's language", async () => {
  const [host] = await startedRoom((await testServer()).url);
  const messages = [];
  for (const language of ["ja", "en"]) {
    const reply = await follow(host, language).sender.send(host.token, { type: "concede", seat: 1 });
    expect(reply.refusal.passing).toBe(false);
    messages.push(reply.refusal.message);
  }
  expect(messages).toEqual([expect.stringMatching(/[ぁ-ん]/), expect.stringMatching(/^[ -~]+$/)]);
});
