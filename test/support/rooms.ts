import { randomBytes } from "node:crypto";
import { get } from "node:http";
import { basename } from "node:path";
import { inject, onTestFinished, vi } from "vitest";
import { seededRandom } from "../../src/dice/random.ts";
import { RULE_SETS } from "../../src/games/index.ts";
import { pendingRequests, requestId } from "../../src/match/requests.ts";
import { openRoom } from "../../src/room/fold.ts";
import { randomInput } from "../../src/rules/random-play.ts";
import { startServer } from "../../src/server/start.ts";
import { Store } from "../../src/server/store/store.ts";
import { scratchFolder } from "./cli.ts";
import { databaseIn } from "./postgres.ts";

export const DUEL = { fighters: [{ name: "アオイ" }, { name: "レン" }] };

export const fighterOf = (name, side) => ({ name, side, stats: { hp: 300, physical: 200, accuracy: 30, mobility: 6 } });
export const TWO_V_TWO = {
  field: "blood",
  fighters: [fighterOf("アオイ", "赤"), fighterOf("レン", "青"), fighterOf("ミオ", "赤"), fighterOf("ガイ", "青")],
};

export const randomHex = () => randomBytes(16).toString("hex");

export const until = (check) => vi.waitUntil(check, { timeout: 40_000, interval: 20 });

/** Where a test's store lives: in `dataDir`, or in the postgres project in a database named after it. */
export async function testPlace(dataDir = scratchFolder()) {
  const cluster = inject("postgres");
  return { dataDir, databaseUrl: cluster && (await databaseIn(cluster, basename(dataDir))) };
}

/** A server that stops with the test. Its `clock.ahead` moves its time on. */
export async function testServer(options = {}) {
  const clock = { ahead: 0 };
  const place = await testPlace(options.dataDir);
  const now = () => Date.now() + clock.ahead;
  const server = await startServer({ port: 0, backupHours: 0, limitScale: 1000, now, ...place, ...options });
  onTestFinished(() => server.close());
  return { ...server, ...place, clock };
}

/** A server, with the connection that it uses. */
export async function serverWithStore(options) {
  const open = vi.spyOn(Store, "open");
  const server = await testServer(options);
  const store = await open.mock.results[0].value;
  open.mockRestore();
  return { server, store };
}

/** Someone who uses the API: a spectator without a token, a player with one. */
export class Visitor {
  routes = "rooms";

  constructor(url, room = null, token = null) {
    Object.assign(this, { url, room, token });
  }

  /** The same person, by way of another server. */
  via(url) {
    return new this.constructor(url, this.room, this.token);
  }

  async send(method, path, body, headers = {}) {
    const response = await fetch(`${this.url}/api/${this.routes}${this.room ? `/${this.room}` : ""}${path}`, {
      method,
      body: body && JSON.stringify(body),
      headers: {
        "accept-language": "en",
        ...(body && { "content-type": "application/json" }),
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...headers,
      },
    });
    const text = await response.text();
    const answer = text ? JSON.parse(text) : null;
    return { status: response.status, headers: response.headers, text, body: answer, code: answer?.error?.code };
  }

  async get(path, headers) {
    return succeeded(await this.send("GET", path, undefined, headers));
  }

  attempt(action, envelope = {}) {
    return this.send("POST", "/actions", { id: randomHex(), action, ...envelope });
  }

  async act(action, envelope) {
    return succeeded(await this.attempt(action, envelope)).number;
  }

  attemptJoin(invite, body = {}) {
    return this.send("POST", "/join", { id: randomHex(), value: randomHex(), ...body }, { "mogisen-invite": invite });
  }

  async view() {
    return openRoom(RULE_SETS, (await this.get("/export")).entries);
  }

  async accept() {
    return this.act({ type: "accept", revision: (await this.get("")).revision }, { value: randomHex() });
  }

  async offer(proposal) {
    return this.act({ type: "offer", moves: (await this.get("")).moves, proposal });
  }
}

export function succeeded({ status, text, body }) {
  if (status >= 300) throw new Error(`${status} ${text}`);
  return body;
}

export const newcomer = ({ url, room }) => new Visitor(url, room, randomHex());
export const spectator = ({ url, room }) => new Visitor(url, room);

/** Gives the creator, with their `invites`. */
export async function createRoom(url, { rules = "duel", settings = DUEL, seats, organiser, recruit, ...terms } = {}) {
  const host = new Visitor(url, null, randomHex());
  const body = { id: randomHex(), rules, terms: { settings, ...terms }, seats, organiser, recruit };
  const { room, invites } = succeeded(await host.send("POST", "", body));
  return Object.assign(host, { room, invites });
}

/** Gives the players in order of joining, once each invite is used and all have accepted. */
export async function startedRoom(url, options) {
  const players = [await createRoom(url, options)];
  for (const { token } of players[0].invites) {
    players.push(newcomer(players[0]));
    succeeded(await players.at(-1).attemptJoin(token));
  }
  for (const player of players) await player.accept();
  return players;
}

/** A legal answer to the room's first open request, and whose it is. Duels only attack, so that they end. */
export function nextAction(room, random = seededRandom(room.length)) {
  const [open] = pendingRequests(room.match);
  const request = requestId(room.match, open);
  const input = randomInput(room.rules, room.state, random);
  const command = input.command?.type === "heal" ? { type: "attack" } : input.command;
  const action = command ? { type: "command", request, command } : { type: "roll", request, dice: input.dice };
  return { player: room.seats[open.fighter].player, action };
}

/** Plays until the result, or for `steps` actions, and gives the room. */
export async function playOn(players, steps = Infinity) {
  let room = await players[0].view();
  for (let step = 0; step < steps && !room.state.outcome; step++) {
    const { player, action } = nextAction(room);
    await players[player].act(action);
    room = await players[0].view();
  }
  return room;
}

/** Follows a room's stream, keeping its entries, their ids, and the names of its other events. */
export function watch({ url, room, routes = "rooms" }, { after, headers } = {}) {
  const seen = { entries: [], ids: [], events: [], text: "", status: 0, closed: false, close: () => request.destroy() };
  const request = get(`${url}/api/${routes}/${room}/stream${after ? `?after=${after}` : ""}`, {
    headers,
    agent: false,
  });
  request.on("response", (response) => {
    seen.status = response.statusCode;
    let rest = "";
    response.setEncoding("utf8").on("error", () => {});
    response.on("data", (chunk) => {
      seen.text += chunk;
      const frames = (rest + chunk).split("\n\n");
      rest = frames.pop();
      for (const frame of frames) {
        const field = (name) =>
          frame
            .split("\n")
            .find((line) => line.startsWith(`${name}: `))
            ?.slice(name.length + 2);
        if (field("event")) seen.events.push(field("event"));
        if (field("id")) seen.ids.push(field("id"));
        if (field("id")) seen.entries.push(JSON.parse(field("data")));
      }
    });
  });
  request.on("error", () => {}).on("close", () => Object.assign(seen, { closed: true }));
  onTestFinished(seen.close);
  return seen;
}
