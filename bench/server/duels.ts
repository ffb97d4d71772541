// The two sides' clients. Each speaks its server's protocol and runs none of its game, so the servers are compared.
import { randomUUID } from "node:crypto";
import { io } from "socket.io-client";
import type { RoomEntry } from "../../src/room/entries.ts";
import { itemAt } from "../../src/rules/result.ts";
import { connect, openRoom, type Player } from "./players.ts";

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

export interface ProductDuel extends Duel {
  readonly room: string;
  readonly players: readonly Player[];
}

export async function productDuelAt(url: string): Promise<ProductDuel> {
  const { room, tokens } = await openRoom(url, "duel", { fighters: [{ name: "アオイ" }, { name: "レン" }] });
  return duelIn(url, room, tokens);
}

/** In a room that has just started. */
export async function duelIn(url: string, room: string, tokens: readonly string[]): Promise<ProductDuel> {
  const telling = bothTold();
  const seen = { entries: 0, moves: 0, awaited: [] as number[] };
  const onEntry = ({ number, facts, awaited }: RoomEntry) => {
    if (number === seen.entries) {
      const moves = seen.moves + facts.filter(({ type }) => type === "moved").length;
      Object.assign(seen, { entries: number + 1, moves, awaited });
    }
    telling.report();
  };
  const players = await Promise.all(tokens.map((token) => connect(url, room, token, onEntry)));
  async function play(command: object): Promise<void> {
    const [seat = 0] = seen.awaited;
    const action = { type: "command", request: `${seen.moves}.${seat}`, command };
    await Promise.all([telling.next(), itemAt(players, seat).act(action)]);
  }
  for (const _ of SEATS) await play({ type: "ability", ability: ["POW", "SPD", "WIZ"][Math.floor(Math.random() * 3)] });

  return {
    room,
    players,
    get over() {
      return seen.awaited.length === 0;
    },
    move: (type = "attack") => play({ type }),
    close() {
      for (const player of players) player.close();
    },
  };
}
