import { Writable } from "node:stream";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { MAX_BODY_BYTES } from "../../src/room/limits.ts";
import { MAX_NESTING } from "../../src/server/http/check.ts";
import { streamEvents } from "../../src/server/http/event-stream.ts";
import { CLIENT_LIMITS } from "../../src/server/options.ts";
import { toRow } from "../../src/server/rooms/loaded-room.ts";
import { Streams } from "../../src/server/rooms/streams.ts";
import { addressOf, Store } from "../../src/server/store/store.ts";
import {
  createRoom,
  nextAction,
  spectator,
  startedRoom,
  testPlace,
  testServer,
  until,
  watch,
} from "../support/rooms.ts";

const nested = (levels) => "[".repeat(levels) + "]".repeat(levels);

const limitOf = (name, count) => ({ limitScale: count / CLIENT_LIMITS[name] });

describe("bad input", () => {
  test.each([
    [400, "bad-body", "{", "application/json"],
    [400, "bad-body", '{"__proto__":{"a":1}}', "application/json"],
    [400, "bad-body", "id=1", "text/plain"],
    [400, "bad-request", "null", "application/json"],
    [400, "bad-request", nested(100_000), "application/json"],
    [413, "body-too-large", JSON.stringify("x".repeat(MAX_BODY_BYTES)), "application/json"],
  ])("gets %i %s (%#)", async (status, code, body, type) => {
    const { url, room } = await createRoom((await testServer()).url);
    const response = await fetch(`${url}/api/rooms/${room}/actions`, {
      method: "POST",
      body,
      headers: { "content-type": type },
    });
    expect([response.status, (await response.json()).error.code]).toEqual([status, code]);
  });

  test("that nests past the limit is refused wherever it stands", async () => {
    const players = await startedRoom((await testServer()).url);
    const { player, action } = nextAction(await players[0].view());
    const { url, room, token } = players[player];
    const refusalAt = async (path, request, levels) => {
      const body = JSON.stringify({ id: "command-id", ...request }).replace('"DEEP"', nested(levels));
      const headers = { authorization: `Bearer ${token}`, "content-type": "application/json", "accept-language": "en" };
      const response = await fetch(`${url}/api/rooms${path}`, { method: "POST", body, headers });
      return [response.status, (await response.json()).error.message.includes(`${MAX_NESTING} levels deep`)];
    };
    const acting = [`/${room}/actions`, { action: { ...action, command: { type: "attack", more: "DEEP" } } }];
    const creating = ["", { rules: "duel", terms: { settings: { fighters: [{ name: "A", more: "DEEP" }] } } }];
    for (const sent of [acting, creating]) expect(await refusalAt(...sent, 20_000)).toEqual([400, true]);
    expect(await refusalAt(...acting, MAX_NESTING - 2)).toEqual([400, true]);
    expect(await refusalAt(...acting, MAX_NESTING - 3)).toEqual([400, false]);
  });

  test("is explained in the request's language, by the room or by its rules", async () => {
    const players = await startedRoom((await testServer()).url);
    const { player, action } = nextAction(await players[0].view());
    const messageFor = async (sent, language) => {
      const headers = { "accept-language": language };
      return (await players[player].send("POST", "/actions", { id: "command-id", action: sent }, headers)).body.error
        .message;
    };
    const long = { type: "post", thread: "roleplay", text: "長".repeat(4001) };
    expect(await messageFor(long, "fr,en-GB;q=0.8,ja;q=0.5")).toContain("action.text: must be at most 4000 characters");
    expect(await messageFor(long, "*")).toContain("action.text: 4000文字以下にしてください");
    const early = { ...action, command: { type: "attack" } };
    expect([await messageFor(early, "en"), await messageFor(early, "ja")]).toEqual([
      expect.stringContaining("ability"),
      expect.stringContaining("能力"),
    ]);
  });

  test("in any field of an action gets an answer, never a failure of the server", async () => {
    const players = await startedRoom((await testServer()).url);
    const { player, action } = nextAction(await players[0].view());
    const junk = fc.oneof(
      fc.jsonValue(),
      fc.dictionary(fc.constantFrom("type", "fighter", "field", "value"), fc.jsonValue()),
    );
    const actions = fc.oneof(
      junk,
      junk.map((command) => ({ ...action, command })),
      junk.map((request) => ({ ...action, request })),
      junk.map((text) => ({ type: "post", thread: "roleplay", text })),
      junk.map((look) => ({ type: "set-look", seat: player, look })),
      junk.map((each) => ({ type: "offer", moves: 2, proposal: { type: "adjust", adjustments: [each], reason: "" } })),
    );
    await fc.assert(fc.asyncProperty(actions, async (sent) => (await players[player].attempt(sent)).status < 500));
  });
});

describe("a client is limited in", () => {
  const statuses = async (url, forwarded) => {
    const seen = [];
    for (const address of forwarded) {
      seen.push((await fetch(`${url}/api/server`, { headers: { "x-forwarded-for": address } })).status);
    }
    return seen;
  };

  test("requests, whatever address it claims", async () => {
    const { url } = await testServer(limitOf("requestsPerMinute", 2));
    expect(await statuses(url, ["192.0.2.1", "192.0.2.2", "192.0.2.3"])).toEqual([200, 200, 429]);
    const refused = await fetch(`${url}/api/server`);
    expect(Number(refused.headers.get("retry-after"))).toBe((await refused.json()).error.seconds);
    expect((await fetch(`${url}/healthz`)).status).toBe(200);
  });

  test("requests behind a proxy, by the address that the proxy saw", async () => {
    const { url } = await testServer({ ...limitOf("requestsPerMinute", 1), trustProxy: "loopback" });
    expect(await statuses(url, ["192.0.2.1", "192.0.2.2", "192.0.2.9, 192.0.2.1"])).toEqual([200, 200, 429]);
    expect(await statuses(url, ["2001:db8::1", "2001:db8::2", "2001:db8:1::1"])).toEqual([200, 429, 200]);
  });

  test("requests behind proxies that add ports", async () => {
    const { url } = await testServer({ ...limitOf("requestsPerMinute", 1), trustProxy: "loopback,10.0.0.0/8" });
    const v4 = [
      "192.0.2.7:40001",
      "192.0.2.7:40002",
      "192.0.2.7",
      "192.0.2.7:5, 10.0.0.1:6",
      "192.0.2.8:1, 10.0.0.1:6",
    ];
    expect(await statuses(url, v4)).toEqual([200, 429, 429, 429, 200]);
    expect(await statuses(url, ["[2001:db8::1]:40001", "[2001:db8::2]", "2001:db8::3"])).toEqual([200, 429, 429]);
  });

  test("large requests, whether or not they state their length", async () => {
    const { url, room } = await createRoom((await testServer(limitOf("largeRequestsPerMinute", 2))).url);
    const statusOf = async (length, streamed) => {
      const text = new Blob([JSON.stringify("x".repeat(length))]);
      const sending = { body: streamed ? text.stream() : text, headers: { "content-type": "application/json" } };
      return (await fetch(`${url}/api/rooms/${room}/actions`, { method: "POST", duplex: "half", ...sending })).status;
    };
    const seen = [];
    for (const length of [1e6, 1e6, 100])
      for (const streamed of [false, true]) seen.push(await statusOf(length, streamed));
    expect(seen).toEqual([400, 400, 429, 429, 400, 400]);
  });

  test("new rooms, exports and spectators' posts", async () => {
    const { url } = await testServer(limitOf("roomsPerHour", 1));
    const watcher = spectator(await createRoom(url));
    await expect(createRoom(url)).rejects.toThrow("too-many-rooms");
    const post = async () => (await watcher.attempt({ type: "post", thread: "spectators", text: "やあ" })).status;
    const download = async () => (await watcher.send("GET", "/export")).status;
    expect([await post(), await post()]).toEqual([200, 429]);
    expect([await download(), await download(), await download()]).toEqual([200, 200, 429]);
  });

  test("open streams, and gets a place back when it closes one", async () => {
    const host = await createRoom((await testServer(limitOf("streams", 10))).url);
    const open = Array.from({ length: 10 }, () => watch(host));
    await until(() => open.every(({ status }) => status === 200));
    expect((await host.send("GET", "/stream")).code).toBe("too-many-streams");
    open[0].close();
    await until(async () => {
      const stream = watch(host);
      return (await until(() => stream.status)) === 200;
    });
  });
});

describe("a reader that stops reading", () => {
  async function stuckReader() {
    const store = await Store.open(addressOf(await testPlace()));
    onTestFinished(() => store.close());
    const streams = new Streams(store, Date.now);
    const reader = { streams, text: "", reading: true, resume: () => {} };
    reader.out = new Writable({
      write(chunk, _, done) {
        reader.text += chunk;
        if (reader.reading) done();
        else reader.resume = done;
      },
    });
    streamEvents(streams, "room", reader.out, 0);
    await until(() => reader.text.includes("ready"));
    reader.reading = false;
    for (let number = 0; number < 200; number++) {
      const row = toRow("room", { entry: { number, at: number, text: "x".repeat(20_000) } }, null);
      await store.append(row);
      streams.publish(row);
    }
    return reader;
  }

  test("is not buffered for, and gets every entry in order when it reads again", async () => {
    const reader = await stuckReader();
    expect(reader.out.writableLength).toBeLessThan(100_000);
    reader.reading = true;
    reader.resume();
    await until(() => reader.text.includes('"number":199'));
    expect(reader.text.match(/(?<="number":)\d+/g).map(Number)).toEqual([...Array(200).keys()]);
  });

  test("is dropped after two pings", async () => {
    const { streams, out } = await stuckReader();
    streams.ping();
    expect(out.destroyed).toBe(false);
    streams.ping();
    expect(out.destroyed).toBe(true);
  });
});
