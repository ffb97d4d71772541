import { createECDH, randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { actRequestSchema } from "../../src/room/actions.ts";
import { roomExportSchema } from "../../src/room/entries.ts";
import { accessSchema, refusalBodySchema, summarySchema } from "../../src/room/wire.ts";
import {
  createRoom,
  DUEL,
  newcomer,
  nextAction,
  randomHex,
  spectator,
  startedRoom,
  testServer,
  Visitor,
} from "../support/rooms.ts";

const PUSH = {
  endpoint: "http://127.0.0.1:1/never-sent",
  keys: { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: randomBytes(16).toString("base64url") },
};

/** Every action, aimed at `seat` or at what its player made. */
const actionsAt = (seat, { request = "0.0", offer = 0, post = 0 } = {}) => [
  { type: "set-terms", revision: 0, terms: { settings: { fighters: DUEL.fighters.with(seat, { name: "偽" }) } } },
  { type: "set-fighter", seat, fighter: { name: "偽" } },
  { type: "set-look", seat, look: { colour: "#000000" } },
  { type: "set-bot", seat, bot: "casual" },
  ...["take-seat", "leave-seat", "invite", "retire", "concede"].map((type) => ({ type, seat })),
  { type: "command", request, command: { type: "ability", ability: "POW" } },
  { type: "roll", request, dice: [1, 1] },
  { type: "withdraw", offer },
  { type: "ruling", winner: seat, reason: "" },
  { type: "lock-terms", locked: true },
  { type: "start" },
  { type: "correct", post, text: "偽" },
  ...["roleplay", "referee", "spectators"].map((thread) => ({ type: "post", thread, seat, text: "偽" })),
];

const ANY_PLAYERS_ACTIONS = [
  { type: "accept", revision: 0 },
  { type: "offer", moves: 0, proposal: { type: "delete" } },
  { type: "answer", offer: 0, agree: true },
  { type: "set-spectators", open: false },
  { type: "rematch" },
  { type: "recruit", open: true },
];

async function outsidersOf(host) {
  const elsewhere = await createRoom(host.url);
  return { elsewhere, outsiders: [spectator(host), newcomer(host), new Visitor(host.url, host.room, elsewhere.token)] };
}

test("these tests cover every action and every route that the OpenAPI document has", async () => {
  const types = actRequestSchema.shape.action.options.map(({ shape }) => shape.type.value);
  expect(new Set([...actionsAt(0), ...ANY_PLAYERS_ACTIONS].map(({ type }) => type))).toEqual(new Set(types));
  const { paths } = await (await fetch(`${(await testServer()).url}/api/openapi.json`)).json();
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method} ${path}`),
  );
  expect(routes.sort()).toEqual([
    "delete /api/events/{event}/push",
    "delete /api/rooms/{room}/push",
    "get /api/events/{event}",
    "get /api/events/{event}/export",
    "get /api/events/{event}/me",
    "get /api/events/{event}/stream",
    "get /api/rooms/{room}",
    "get /api/rooms/{room}/export",
    "get /api/rooms/{room}/me",
    "get /api/rooms/{room}/stream",
    "get /api/server",
    "get /healthz",
    "get /readyz",
    "post /api/events",
    "post /api/events/{event}/actions",
    "post /api/events/{event}/sign-up",
    "post /api/rooms",
    "post /api/rooms/{room}/actions",
    "post /api/rooms/{room}/join",
    "put /api/events/{event}/push",
    "put /api/rooms/{room}/push",
  ]);
  expect(JSON.stringify(paths["/api/rooms/{room}/actions"].post.requestBody)).toContain("set-spectators");
});

test("a spectator, a stranger's token and a seat of another room can watch, and do nothing", async () => {
  const { url } = await testServer({ pushOrigins: ["http://127.0.0.1:1"] });
  const host = await createRoom(url);
  const { elsewhere, outsiders } = await outsidersOf(host);
  for (const outsider of outsiders) {
    const answers = [
      ...(await Promise.all([...actionsAt(0), ...ANY_PLAYERS_ACTIONS].map((action) => outsider.attempt(action)))),
      await outsider.attemptJoin(elsewhere.invites[0].token),
      await outsider.attemptJoin(host.token),
      await outsider.send("POST", "/join", { id: randomHex(), value: randomHex() }),
      await outsider.send("PUT", "/push", PUSH),
      await outsider.send("DELETE", "/push", PUSH),
    ];
    for (const { status, body } of answers) {
      expect([401, 403]).toContain(status);
      refusalBodySchema.parse(body);
    }
    expect(accessSchema.parse(await outsider.get("/me"))).toEqual({
      room: host.room,
      player: null,
      invites: [],
      invitedTo: null,
      recruit: null,
    });
    expect(summarySchema.parse(await outsider.get("")).length).toBe(1);
    expect(roomExportSchema.parse(await outsider.get("/export"))).toEqual(await host.get("/export"));
  }
  expect((await new Visitor(url, host.room, host.invites[0].token).attempt(ANY_PLAYERS_ACTIONS[0])).status).toBe(403);
  expect(
    (await new Visitor(url).send("POST", "", { id: randomHex(), rules: "duel", terms: { settings: DUEL } })).status,
  ).toBe(401);
});

test.each(["preparing", "server", "typed", "offer"])("a player can do nothing for another seat (%s)", async (stage) => {
  const { url } = await testServer();
  const options =
    stage === "preparing" ? { startsAt: Date.now() + 1e9 } : { dice: stage === "typed" ? stage : "server" };
  const players = await startedRoom(url, options);
  const next = stage === "preparing" ? { player: 0, action: {} } : nextAction(await players[0].view());
  const [victim, intruder] = [players[next.player], players[1 - next.player]];
  const post = await victim.act({ type: "post", thread: "spectators", text: "本人" });
  const offer = stage === "offer" ? await victim.offer({ type: "draw" }) : 0;
  const before = await victim.get("/export");
  for (const action of actionsAt(next.player, { request: next.action.request, offer, post })) {
    expect([403, 409], action.type).toContain((await intruder.attempt(action)).status);
  }
  expect(await victim.get("/export")).toEqual(before);
});

test("a player sees only the invites that they issued", async () => {
  const [host, guest] = await startedRoom((await testServer()).url);
  await host.act({ type: "invite", seat: 0 });
  expect([(await host.get("/me")).invites.length, (await guest.get("/me")).invites.length]).toEqual([1, 0]);
});

test.each(["A".repeat(22), "short", "%00", "'--"])(
  "without the room's id (%s) every route finds nothing",
  async (room) => {
    const { url } = await testServer();
    const host = await createRoom(url);
    const lost = new Visitor(url, room, host.token);
    const answers = await Promise.all([
      ...["", "/me", "/export", "/stream"].map((path) => lost.send("GET", path)),
      lost.attempt(ANY_PLAYERS_ACTIONS[0]),
      lost.attemptJoin(host.invites[0].token),
      lost.send("DELETE", "/push", PUSH),
    ]);
    expect(new Set(answers.map(({ code }) => code))).toEqual(new Set(["no-such-room"]));
  },
);
