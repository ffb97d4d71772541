import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { get } from "node:http";
import { Client } from "undici";
import { WebSocket } from "ws";
import type { RoomEntry } from "../../src/room/entries.ts";
import type { ServerFrame } from "../../src/room/socket.ts";
import type { Access, Receipt } from "../../src/room/wire.ts";

export interface Player {
  /** Rejects if the action is refused. */
  act(action: object): Promise<Receipt>;
  ping(): void;
  close(): void;
}

export async function post(connection: Client, token: string, path: string, content: object, extraHeaders = {}) {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json", ...extraHeaders };
  const body = JSON.stringify({ id: randomUUID(), ...content });
  const response = await connection.request({ method: "POST", path: `/api${path}`, headers, body });
  if (response.statusCode !== 200) throw new Error(await response.body.text());
  return response.body.json();
}

/** A started room of two players. The second holds every seat but the first. */
export async function openRoom(url: string, rules: string, settings: object) {
  const tokens = [randomUUID(), randomUUID()] as const;
  const connection = new Client(url);
  const { room, invites } = (await post(connection, tokens[0], "/rooms", { rules, terms: { settings } })) as Access;
  for (const invite of invites) {
    const value = randomUUID().replaceAll("-", "");
    await post(connection, tokens[1], `/rooms/${room}/join`, { value }, { "mogisen-invite": invite.token });
  }
  for (const token of tokens)
    await post(connection, token, `/rooms/${room}/actions`, { action: { type: "accept", revision: 0 } });
  await connection.close();
  return { room, tokens };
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

/** Follows a room or an event over a socket, as the page does. */
export async function connect(
  url: string,
  room: string,
  token: string,
  onEntry: (entry: RoomEntry) => void,
): Promise<Player> {
  const socket = new WebSocket(`${url}/api/socket`);
  const waiting = new Map<number, (frame: ServerFrame) => void>();
  let tickets = 0;
  const ask = (frame: object) =>
    new Promise((resolve, reject) => {
      const ticket = tickets++;
      waiting.set(ticket, (reply) => {
        waiting.delete(ticket);
        if (reply.type === "answer" && reply.status !== 200) reject(new Error(JSON.stringify(reply.body)));
        else resolve("body" in reply ? reply.body : undefined);
      });
      socket.send(JSON.stringify({ ...frame, ticket, room }));
    });
  socket.on("message", (data) => {
    const frame: ServerFrame = JSON.parse(data.toString());
    if (frame.type === "entry") onEntry(frame.entry as RoomEntry);
    else if (frame.type !== "ping") waiting.get(frame.ticket)?.(frame);
  });
  await once(socket, "open");
  await ask({ type: "follow" });
  return {
    act: (action) => ask({ type: "act", token, request: { id: randomUUID(), action } }) as Promise<Receipt>,
    ping: () => socket.send('{"type":"ping"}'),
    close: () => socket.close(),
  };
}
