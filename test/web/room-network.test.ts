import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { call } from "../../src/web/room/client/api.ts";
import { seatsLostBy } from "../../src/web/room/client/lost-seats.ts";
import { Outbox } from "../../src/web/room/client/outbox.ts";
import { SocketHub } from "../../src/web/room/client/socket-hub.ts";
import { SocketLine } from "../../src/web/room/client/socket-line.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const sleep = (ms) => new Promise((resume) => setTimeout(resume, ms));

function deviceWith(stored = new Map()) {
  return {
    apiUrl: "api/",
    language: () => "en",
    socket: { isOpen: false },
    read: (key) => stored.get(key),
    write: (key, value) => stored.set(key, value),
  };
}

/** Answers after `delay` with a byte a second, and never ends the body if it `stalls`. */
function serveSlowly(text, { delay = 0, stalls = false } = {}) {
  vi.stubGlobal("fetch", async (_, { signal }) => {
    const aborted = new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    await Promise.race([sleep(delay), aborted]);
    const bytes = [...new TextEncoder().encode(text)];
    const pull = async (stream) => {
      await Promise.race([bytes.length === 0 && stalls ? aborted : sleep(1000), aborted]);
      if (bytes.length > 0) stream.enqueue(Uint8Array.of(bytes.shift()));
      else stream.close();
    };
    return new Response(new ReadableStream({ pull }));
  });
}

async function within(ms, promise) {
  let outcome = "still waiting";
  promise.then((value) => (outcome = value));
  await vi.advanceTimersByTimeAsync(ms);
  return outcome;
}

test("a download that keeps arriving may take minutes, and one that stops is given up", async () => {
  const value = "遅".repeat(40);
  serveSlowly(JSON.stringify(value));
  expect(await within(130_000, call(deviceWith(), "export"))).toEqual({ ok: true, value });
  serveSlowly("[", { stalls: true });
  expect(await within(8000, call(deviceWith(), "export"))).toMatchObject({ refusal: { passing: true } });
});

test("a network that takes 8 seconds to answer gets through in the end, and then at the first", async () => {
  serveSlowly("1");
  await within(3000, call(deviceWith(), "server"));
  serveSlowly("1", { delay: 8000 });
  const tries = [];
  while (tries.length < 6 && !tries.at(-1)) tries.push((await within(12_000, call(deviceWith(), "server"))).ok);
  expect([tries[0], tries.at(-1)]).toEqual([false, true]);
  expect((await within(12_000, call(deviceWith(), "server"))).ok).toBe(true);
});

test("two tabs that send one queued action keep its dice value once, and a room's actions go in order", async () => {
  const arrived = [];
  let away = true;
  vi.stubGlobal("fetch", async (_, { body }) => {
    if (away) throw new TypeError("Failed to fetch");
    arrived.push(JSON.parse(new TextDecoder().decode(body)).id);
    return Response.json({ number: 1 });
  });
  const stored = new Map();
  const [one, other] = [new Outbox(deviceWith(stored)), new Outbox(deviceWith(stored))];
  const dice = { commitment: "c", rolls: 0, value: "v" };
  one.send({ room: "r", path: "actions", body: { id: "first" }, dice }, () => true);
  await vi.advanceTimersByTimeAsync(5000);
  one.send({ room: "r", path: "actions", body: { id: "second" } }, () => true);
  away = false;
  other.resume(() => {});
  await vi.advanceTimersByTimeAsync(5000);
  expect([...new Set(arrived)]).toEqual(["first", "second"]);
  expect(Object.fromEntries(stored)).toEqual({ outbox: undefined, "room.r.dice": [dice] });
});

/** Two tabs that follow a room each, over a socket that the test answers for. */
async function twoTabs() {
  const socket = Object.assign(new EventTarget(), { sent: [], close: vi.fn() });
  socket.send = (text) => socket.sent.push(JSON.parse(text));
  const answer = (frame) => socket.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(frame) }));
  const hub = new SocketHub(() => socket);
  const tabs = ["a", "b"].map((room) => ({ room, line: new SocketLine([hub.attach]), heard: [] }));
  const opening = tabs.map(({ line }) => line.probe());
  socket.dispatchEvent(new Event("open"));
  answer({ type: "ping", now: 0 });
  expect(await Promise.all(opening)).toEqual([true, true]);
  for (const { room, line, heard } of tabs) line.request({ type: "follow", room }, ({ type }) => heard.push(type));
  const tickets = socket.sent.filter(({ type }) => type === "follow").map(({ ticket }) => ticket);
  return { socket, answer, tabs, tickets };
}

test("one tab's entries show another that the socket lives, and its silence ends it for both", async () => {
  const { socket, answer, tabs, tickets } = await twoTabs();
  const probe = tabs[0].line.probe();
  answer({ type: "entry", ticket: tickets[1] });
  expect(await within(0, probe)).toBe(true);
  expect(await within(4000, tabs[0].line.probe())).toBe(false);
  expect(tabs.map(({ heard }) => heard)).toEqual([["lost"], ["entry", "lost"]]);
  expect(socket.close).toHaveBeenCalledOnce();
});

test("a tab that was frozen or killed stops holding its rooms", async () => {
  const { socket, answer, tabs, tickets } = await twoTabs();
  await vi.advanceTimersByTimeAsync(200_000);
  const probe = tabs[0].line.probe();
  answer({ type: "ping", now: 0 });
  expect(await within(0, probe)).toBe(true);
  expect(socket.sent.filter(({ type }) => type === "unfollow")).toEqual([{ type: "unfollow", ticket: tickets[1] }]);
  expect(tabs.map(({ heard }) => heard)).toEqual([["ping"], ["lost"]]);
});

test("a seat is lost when it is taken over or freed, wherever it has moved, and not when it is left or regained", () => {
  const joined = (seat, player) => ({ type: "joined", seat, player });
  const lostAfter = (...facts) => {
    const entries = [[joined(0, 0), joined(1, 1)], ...facts.map((fact) => [fact])];
    return seatsLostBy(
      entries.map((facts, number) => ({ number, at: 0, facts })),
      1,
    ).map(({ seat }) => seat);
  };
  expect(lostAfter(joined(1, 2))).toEqual([1]);
  expect(lostAfter({ type: "retired", seat: 1 })).toEqual([1]);
  expect(lostAfter({ type: "terms-set", seats: [0, null, 1] }, joined(1, 2), joined(2, 3))).toEqual([2]);
  expect(lostAfter({ type: "left", seat: 1 }, joined(1, 2))).toEqual([]);
  expect(lostAfter(joined(1, 2), joined(1, 1))).toEqual([]);
  expect(lostAfter({ type: "started" }, { type: "retired", seat: 1 })).toEqual([]);
});
