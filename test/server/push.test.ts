import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { isKnownService } from "../../src/server/rooms/push-client.ts";
import { pushContactOf } from "../../src/server/rooms/push-contact.ts";
import { scratchFolder } from "../support/cli.ts";
import { pushService } from "../support/push-service.ts";
import { nextAction, playOn, startedRoom, testServer, until } from "../support/rooms.ts";

/** The sleeper has subscribed, and the other player is to move. */
async function subscribedRoom(options) {
  const service = await pushService();
  const server = await testServer({ ...service.serverOptions, ...options });
  service.now = () => Date.now() + server.clock.ahead;
  const players = await startedRoom(server.url);
  const { player } = nextAction(await players[0].view());
  const sleeper = players[1 - player];
  expect((await sleeper.send("PUT", "/push", service.subscription, { "accept-language": "ja" })).status).toBe(204);
  return { service, server, players, sleeper, mover: players[player] };
}

test("a player is told of their move, an offer and the result, and of nothing else", async () => {
  const { service, server, players, sleeper, mover } = await subscribedRoom();
  await mover.act({ type: "post", thread: "roleplay", text: "構える" });
  await playOn(players, 1);
  await until(() => service.received.length === 1);
  await mover.act({ type: "set-spectators", open: false });
  await mover.offer({ type: "draw" });
  await until(() => service.received.length === 2);
  await mover.act({ type: "concede", seat: players.indexOf(mover) });
  await until(() => service.received.length === 3);

  expect(service.received.map(({ body }) => body)).toEqual(["あなたの番です", "提案が届いています", "決着しました"]);
  expect(service.received[0]).toMatchObject({ room: sleeper.room, title: "アオイ vs レン" });
  const { pushKey } = await (await fetch(`${server.url}/api/server`)).json();
  expect(service.received[0].headers.authorization).toMatch(new RegExp(`^vapid t=.+, k=${pushKey}$`));
  expect((await mover.send("GET", "/export")).text).not.toContain("/device");
});

test("a subscription outlasts a restart, is stored once, and ends when its owner says", async () => {
  const { service, server, players, sleeper, mover } = await subscribedRoom();
  await server.close();
  const { url } = await testServer({ dataDir: server.dataDir, ...service.serverOptions });
  const entriesAdded = async (player, method) => {
    const { length } = await player.via(url).get("");
    await player.via(url).send(method, "/push", service.subscription, { "accept-language": "ja" });
    return (await player.via(url).get("")).length - length;
  };
  expect([await entriesAdded(sleeper, "PUT"), await entriesAdded(mover, "DELETE")]).toEqual([0, 0]);
  await playOn(
    players.map((player) => player.via(url)),
    1,
  );
  await until(() => service.received.length === 1);
  expect([await entriesAdded(sleeper, "DELETE"), await entriesAdded(sleeper, "DELETE")]).toEqual([1, 0]);
});

test("a device that its service says is gone is forgotten", async () => {
  const { service, players, sleeper } = await subscribedRoom();
  service.replies.push({ status: 410 });
  const { length } = await sleeper.get("");
  await playOn(players, 1);
  await until(async () => (await sleeper.get("")).length === length + 2);
  await sleeper.send("DELETE", "/push", service.subscription);
  expect((await sleeper.get("")).length).toBe(length + 2);
});

test("a message that had to wait goes out by itself, unless its device has left meanwhile", async () => {
  const lines = [];
  const { service, server, players, sleeper, mover } = await subscribedRoom({
    log: { write: (line) => lines.push(line) },
  });
  const second = { ...service.subscription, endpoint: `${service.origin}/second` };
  await sleeper.send("PUT", "/push", second);
  service.replies.push(...Array(2).fill({ status: 429, headers: { "retry-after": 600 } }));
  await playOn(players, 1);
  await until(() => lines.filter((line) => line.includes('"status":429')).length === 2);
  await mover.offer({ type: "draw" });
  await sleeper.send("DELETE", "/push", service.subscription);
  server.clock.ahead += 600_000;
  await until(() => service.received.length > 2);
  expect(service.received.slice(2)).toMatchObject([{ path: "/second", body: "An offer is waiting for your answer" }]);
});

test("without a contact nothing is sent, and a device is kept for when there is one", async () => {
  const { service, server, players, mover } = await subscribedRoom({ pushContact: "mailto:host@mogisen.invalid" });
  const sendsPush = async (url) => (await (await fetch(`${url}/api/server`)).json()).sendsPush;
  expect(await sendsPush(server.url)).toBe(false);
  await playOn(players, 1);
  await server.close();
  const { url } = await testServer({ dataDir: server.dataDir, ...service.serverOptions });
  expect(await sendsPush(url)).toBe(true);
  await mover.via(url).offer({ type: "draw" });
  await until(() => service.received.length > 0);
  expect(service.received.map(({ body }) => body)).toEqual(["提案が届いています"]);
});

test("the command says at the start when it will send none", async () => {
  const said = async (...flags) => {
    const flagsOfAll = ["serve", "--port", "0", "--data", scratchFolder()];
    const child = spawn(process.execPath, ["dist/cli/main.js", "--lang", "en", ...flagsOfAll, ...flags]);
    onTestFinished(() => void child.kill("SIGKILL"));
    return String(await once(child.stdout, "data"));
  };
  const [without, given] = await Promise.all([said(), said("--push-contact", "host@example.com")]);
  expect(without).toMatch(/running at.*\nWeb Push is off.*--push-contact/);
  expect(given).toMatch(/running at.*\n$/);
});

test("a contact must be on a public domain, and the public address stands in for one", () => {
  const usable = ["mailto:host@example.com", "mailto:a.b+c@mail.example.co.jp", "https://example.com:8443/club/"];
  const others = [
    "mailto:host@mogisen.invalid",
    "mailto:host@localhost",
    "mailto:host@Club.LOCAL",
    "mailto: <host@example.com>",
    "mailto:",
    "https://localhost:8443/",
    "https://192.0.2.7/",
    "https://[::1]/",
    "https://pi.home.arpa/",
    "http://example.com/",
  ];
  for (const name of ["pushContact", "publicUrl"]) {
    expect([...usable, ...others].flatMap((address) => pushContactOf({ [name]: address }) ?? [])).toEqual(usable);
  }
  expect(pushContactOf({ pushContact: usable[0], publicUrl: usable[2] })).toBe(usable[0]);
  expect(pushContactOf({ pushContact: others[0], publicUrl: usable[2] })).toBe(usable[2]);
});

test("a redirect is not followed", async () => {
  const lines = [];
  const { service, players } = await subscribedRoom({ log: { write: (line) => lines.push(line) } });
  service.replies.push({ status: 307, headers: { location: "/elsewhere" } });
  await playOn(players, 1);
  await until(() => lines.join().includes('"status":307'));
  expect(service.received.map(({ path }) => path)).toEqual(["/device"]);
});

test("a service that the server does not know is refused", async () => {
  const { sleeper } = await subscribedRoom();
  const other = await pushService();
  expect((await sleeper.send("PUT", "/push", other.subscription)).code).toBe("unknown-push-service");
});

test("only the browsers' own services are known", () => {
  const known = (endpoint) => isKnownService(endpoint, []);
  const services = [
    "https://fcm.googleapis.com/fcm/send/a",
    "https://jmt17.google.com/fcm/send/a",
    "https://updates.push.services.mozilla.com/wpush/v2/a",
    "https://web.push.apple.com/a",
    "https://wns2-sg2p.notify.windows.com/w/?token=a",
  ];
  const others = [
    "http://fcm.googleapis.com/a",
    "https://fcm.googleapis.com:8443/a",
    "https://fcm.googleapis.com.example.com/a",
    "https://fcm.googleapis.com@example.com/a",
    "https://example.com/https://web.push.apple.com",
    "https://notpush.apple.com/a",
    "https://sites.google.com/fcm/send/a",
    "file:///a",
  ];
  expect([services.filter(known), others.filter(known)]).toEqual([services, []]);
});
