import { hash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFile, rm, writeFile } from "node:fs/promises";
import { createServer, type IncomingMessage, request } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream/promises";
import { StoreError, type StoreFault, storeError } from "./database.ts";

// Only one process can open a SQLite store, so the host's commands ask the server that has it. It listens on loopback,
// and leaves its port and a key in a private file beside the store. Unlike a socket file, that works in a folder of any
// length and on any system.

export type Order =
  { readonly type: "dump" } | { readonly type: "delete-room"; readonly room: string; readonly withRooms?: boolean };

type Line = { readonly part: unknown } | { readonly fault: StoreFault; readonly code: string };

const LOOPBACK = "127.0.0.1";
const ORDER_HEADER = "mogisen-order";
const SILENCE = 60_000;

const noteOf = (storeFile: string) => `${storeFile}.control`;

async function* linesOf(parts: () => AsyncIterable<unknown>): AsyncGenerator<string> {
  const text = (line: Line) => `${JSON.stringify(line)}\n`;
  try {
    for await (const part of parts()) yield text({ part });
  } catch (error) {
    const { fault, code } = storeError(error);
    yield text({ fault, code });
  }
}

/** Takes orders from whoever can read the store's folder, until `signal`. Call it only while holding the store. */
export async function takeOrders(
  storeFile: string,
  obey: (order: Order) => AsyncIterable<unknown>,
  signal: AbortSignal,
): Promise<{ readonly stopped: Promise<void> }> {
  const key = randomUUID();
  const server = createServer(({ headers }, response) => {
    // Comparing digests takes a time that says nothing of the key.
    if (hash("sha256", headers.authorization ?? "") !== hash("sha256", key)) return void response.writeHead(403).end();
    const lines = linesOf(() => obey(JSON.parse(String(headers[ORDER_HEADER]))));
    pipeline(lines, response).catch(() => {});
  });
  const note = noteOf(storeFile);
  async function stop() {
    server.close().closeAllConnections();
    await rm(note, { force: true });
  }
  try {
    await once(server.listen(0, LOOPBACK), "listening");
    const { port } = server.address() as AddressInfo;
    await rm(note, { force: true });
    await writeFile(note, JSON.stringify({ port, key }), { mode: 0o600 });
  } catch (error) {
    await stop();
    throw error;
  }
  return { stopped: once(signal, "abort").then(stop) };
}

async function send(storeFile: string, order: Order): Promise<IncomingMessage> {
  const { port, key } = JSON.parse(await readFile(noteOf(storeFile), "utf8"));
  const headers = { authorization: key, [ORDER_HEADER]: JSON.stringify(order) };
  const sent = request({ host: LOOPBACK, port, method: "POST", headers, agent: false, timeout: SILENCE });
  // A failure after the answer has begun shows in the answer.
  sent.on("timeout", () => sent.destroy()).on("error", () => {});
  const [response] = (await once(sent.end(), "response")) as [IncomingMessage];
  if (response.statusCode === 200) return response;
  response.destroy();
  throw new Error("The key was refused.");
}

/** The answer of the server that holds the store. It throws if the answer is cut short. */
export async function* askServer<Part>(storeFile: string, order: Order): AsyncGenerator<Part> {
  // Whatever holds the store is no server, or is an older one, or is in another container.
  const response = await send(storeFile, order).catch(() => Promise.reject(new StoreError("in-use")));
  let rest = "";
  try {
    for await (const chunk of response.setEncoding("utf8")) {
      const [first, ...others] = chunk.split("\n");
      const texts: string[] = [rest + first, ...others];
      rest = texts.pop() ?? "";
      for (const text of texts) {
        const line: Line = JSON.parse(text);
        if ("fault" in line) throw new StoreError(line.fault, line.code);
        yield line.part as Part;
      }
    }
  } catch (error) {
    throw storeError(error);
  }
}
