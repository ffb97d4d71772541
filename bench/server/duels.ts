// The two sides' clients. Each speaks its server's protocol and runs none of its game, so the servers are compared.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { get } from "node:http";
import { io } from "socket.io-client";
import { Client } from "undici";
import type { RoomEntry } from "../../src/room/entries.ts";
import type { Access } from "../../src/room/wire.ts";

export interface Duel {
  readonly over: boolean;
  /** Plays the next move, and resolves when both players have been told of it. */
  move(type?: "attack" | "heal"): Promise<void>;
  close(): void;
}

const SEATS = [0, 1] as const;

/** `next` resolves when both seats have reported. */
function bothTold() {
  let reports = 0;
  let told = () => {};
  return {
    report: () => ++reports % SEATS.length === 0 && told(),
    next: () =>
      new Promise<void>((resolve) => {
        told = resolve;
      }),
  };
}

export async function peerDuelAt(url: string): Promise<Duel> {
  const match = randomUUID();
  const telling = bothTold();
  let state = { _stateID: 0, ctx: { currentPlayer: "0", gameover: undefined } };
  const sockets = SEATS.map(() => io(`${url}/duel`, { transports: ["websocket"], forceNew: true }));
  for (const [seat, socket] of sockets.entries()) {
    await new Promise((resolve) => socket.once("sync", resolve).emit("sync", match, String(seat), undefined, 2));
    socket.on("update", (_match, updated) => {
      state = updated;
      telling.report();
    });
  }
  return {
    get over() {
      return state.ctx.gameover !== undefined;
    },
    move() {
      const playerID = state.ctx.currentPlayer;
      const action = { type: "MAKE_MOVE", payload: { type: "attack", args: [], playerID } };
      sockets[Number(playerID)]?.emit("update", action, state._stateID, match, playerID);
      return telling.next();
    },
    close: () => sockets.map((socket) => socket.disconnect()),
  };
}

/** Resolves once the stream has caught up, with the way to close it. */
export async function follow(url: string, room: string, onEntry: (entry: RoomEntry) => void): Promise<() => void> {
  const request = get(`${url}/api/rooms/${room}/stream`, { agent: false });
  const [response] = await once(request, "response");
  let rest = "";
  return new Promise((resolve) => {
    response.on("error", () => {}).setEncoding("utf8");
    response.on("data", (chunk: string) => {
      const frames = (rest + chunk).split("\n\n");
      rest = frames.pop() ?? "";
      for (const frame of frames) {
        if (frame.startsWith("id: ")) onEntry(JSON.parse(frame.slice(frame.indexOf("{"))));
        else if (frame.startsWith("event: ready")) resolve(() => request.destroy());
      }
    });
  });
}

export async function productDuelAt(url: string): Promise<Duel & { readonly room: string }> {
  const players = SEATS.map(() => ({ token: randomUUID(), connection: new Client(url, { keepAliveTimeout: 60_000 }) }));
  async function post(seat: number, path: string, content: object, extraHeaders = {}): Promise<unknown> {
    const player = players[seat];
    if (!player) throw new Error(`There is no seat ${seat}.`);
    const headers = { authorization: `Bearer ${player.token}`, "content-type": "application/json", ...extraHeaders };
    const body = JSON.stringify({ id: randomUUID(), ...content });
    const response = await player.connection.request({ method: "POST", path: `/api/rooms${path}`, headers, body });
    if (response.statusCode !== 200) throw new Error(await response.body.text());
    return response.body.json();
  }

  const settings = { fighters: [{ name: "アオイ" }, { name: "レン" }] };
  const { room, invites } = (await post(0, "", { rules: "duel", terms: { settings } })) as Access;
  await post(1, `/${room}/join`, { value: randomUUID().replaceAll("-", "") }, { "mogisen-invite": invites[0]?.token });
  for (const seat of SEATS) await post(seat, `/${room}/actions`, { action: { type: "accept", revision: 0 } });

  const telling = bothTold();
  const seen = { entries: 0, moves: 0, awaited: [] as number[] };
  const onEntry = ({ number, facts, awaited }: RoomEntry) => {
    if (number === seen.entries) {
      const moves = seen.moves + facts.filter(({ type }) => type === "moved").length;
      Object.assign(seen, { entries: number + 1, moves, awaited });
    }
    telling.report();
  };
  const streams = await Promise.all(SEATS.map(() => follow(url, room, onEntry)));
  async function play(command: object): Promise<void> {
    const [seat = 0] = seen.awaited;
    const action = { type: "command", request: `${seen.moves}.${seat}`, command };
    await Promise.all([telling.next(), post(seat, `/${room}/actions`, { action })]);
  }
  for (const _ of SEATS) await play({ type: "ability", ability: ["POW", "SPD", "WIZ"][Math.floor(Math.random() * 3)] });

  return {
    room,
    get over() {
      return seen.awaited.length === 0;
    },
    move: (type = "attack") => play({ type }),
    close() {
      for (const close of streams) close();
      for (const { connection } of players) connection.close();
    },
  };
}
