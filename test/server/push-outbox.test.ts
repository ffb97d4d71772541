import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, onTestFinished, test, vi } from "vitest";
import { generateVAPIDKeys } from "web-push";
import { PushClient } from "../../src/server/rooms/push-client.ts";
import { PushOutbox } from "../../src/server/rooms/push-outbox.ts";
import { pushService } from "../support/push-service.ts";

const HOUR = 3600;

/** An outbox and a service on one clock, which only `wait` moves. */
async function outboxWith(...replies) {
  // It starts in the past, since the library signs no token that ends over a day from the real time.
  let time = Math.floor(Date.now() / 1000 - 100 * HOUR) * 1000;
  const now = () => time;
  const service = Object.assign(await pushService(), { now, replies });
  const { signal } = new AbortController();
  const warnings = [];
  const client = new PushClient(generateVAPIDKeys(), "mailto:host@example.com", now, signal);
  const outbox = new PushOutbox(client, { warn: (facts) => warnings.push(facts) }, now, signal);
  return {
    service,
    warnings,
    bodies: () => service.received.map(({ body }) => body),
    send: (body, { endpoint = `${service.origin}/device`, topic = "room" } = {}) =>
      outbox.send({
        device: { ...service.subscription, endpoint },
        topic,
        text: JSON.stringify({ body }),
        isWanted: async () => true,
      }),
    wait(seconds) {
      time += seconds * 1000;
      return outbox.sendDue();
    },
  };
}

test("one token serves for hours, and is replaced before it expires", async () => {
  const { service, send, wait } = await outboxWith();
  for (let message = 0; message < 36; message++) {
    await send(message);
    await wait(HOUR / 2);
  }
  expect(service.received).toHaveLength(36);
  expect(new Set(service.received.map(({ headers }) => headers.authorization)).size).toBe(3);
});

test("each service gets a token of its own", async () => {
  const { service, send } = await outboxWith();
  const other = Object.assign(await pushService(), { now: service.now });
  await send("one");
  service.subscription.keys = other.subscription.keys;
  await send("other", { endpoint: other.subscription.endpoint });
  expect([service.received.length, other.received.length]).toEqual([1, 1]);
});

test.each([
  ["seconds", 429, () => 120],
  ["a date", 429, (now) => new Date(now + 120_000).toUTCString()],
  ["seconds, with the status of Windows", 406, () => 120],
])("Retry-After in %s holds that device, which then gets each room's latest", async (_, status, header) => {
  const { service, send, wait, bodies } = await outboxWith();
  service.replies.push({ status, headers: { "retry-after": header(service.now()) } });
  await send("refused");
  await send("latest");
  await send("another room", { topic: "other" });
  await send("another device", { endpoint: `${service.origin}/second` });
  await wait(119);
  expect(bodies()).toEqual(["refused", "another device"]);
  await wait(1);
  await wait(HOUR);
  expect(bodies().slice(2)).toEqual(["latest", "another room"]);
});

test("a service that says when it will be back is left alone until then", async () => {
  const { service, send, wait, bodies } = await outboxWith({ status: 503, headers: { "retry-after": 10 } });
  await send("first");
  await send("second", { endpoint: `${service.origin}/second` });
  await wait(9);
  expect(bodies()).toEqual(["first"]);
  await wait(1);
  expect(bodies()).toEqual(["first", "first", "second"]);
});

test("with no time named, the pause doubles and the fifth try is the last", async () => {
  const nonsense = { status: 429, headers: { "retry-after": "soon" } };
  const { service, send, wait } = await outboxWith(
    { status: 503 },
    "hang up",
    nonsense,
    { status: 500 },
    { status: 502 },
  );
  await send("move");
  const tries = [];
  for (const seconds of [29, 1, 59, 1, 119, 1, 239, 1, HOUR]) {
    await wait(seconds);
    tries.push(service.received.length);
  }
  expect(tries).toEqual([1, 2, 2, 3, 3, 4, 4, 5, 5]);
});

test("a service that says nothing is given ten seconds, though garbage is collected meanwhile", async () => {
  const { service, send, warnings } = await outboxWith("say nothing");
  const timers = vi.spyOn(globalThis, "setTimeout");
  onTestFinished(() => timers.mockRestore());
  const sent = send("move");
  await vi.waitUntil(() => service.received.length > 0, 40_000);
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  for (const [fire, delay] of timers.mock.calls) if (delay === 10_000) fire();
  await sent;
  expect(warnings).toMatchObject([{ error: { name: "AbortError" } }]);
});

test("a message is given up after three days", async () => {
  const { send, wait, bodies } = await outboxWith({ status: 429, headers: { "retry-after": 80 * HOUR } });
  await send("old");
  await wait(80 * HOUR);
  await send("new", { topic: "other" });
  expect(bodies()).toEqual(["old", "new"]);
});

test("a refusal is logged with the service's reason, without the device's address, and is final", async () => {
  const mozilla = '{"code":401,"errno":109,"message":"Invalid authentication"}';
  const { service, send, wait, warnings } = await outboxWith(
    { status: 403, body: '{"reason":"BadJwtToken"}' },
    { status: 401, body: mozilla },
    { status: 400, body: `no such registration: /fcm/send/${"aB3_".repeat(30)}\n` },
    { status: 401, headers: { "x-wns-error-description": "Token expired" } },
  );
  for (const topic of "abcd") await send("move", { topic });
  await wait(HOUR);
  expect(service.received).toHaveLength(4);
  expect(warnings).toEqual([
    { service: service.origin, status: 403, reason: '{"reason":"BadJwtToken"}' },
    { service: service.origin, status: 401, reason: mozilla },
    { service: service.origin, status: 400, reason: "no such registration: …" },
    { service: service.origin, status: 401, reason: "Token expired" },
  ]);
});
