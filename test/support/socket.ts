import { once } from "node:events";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { until } from "./rooms.ts";

/** A client of /api/socket that keeps every frame that it gets. */
export async function openSocket(url, options) {
  const socket = new WebSocket(`${url.replace(/^http/, "ws")}/api/socket`, options);
  onTestFinished(() => socket.terminate());
  const frames = [];
  let tickets = 0;
  socket.on("message", (data) => frames.push(JSON.parse(data))).on("error", () => {});
  await once(socket, "open");
  const framesOf = (ticket, type) => frames.filter((frame) => frame.ticket === ticket && frame.type === type);
  return {
    socket,
    frames,
    send: (frame) => socket.send(JSON.stringify(frame)),
    entriesOf: (ticket) => framesOf(ticket, "entry").map(({ entry }) => entry),
    /** Gives the first reply that is not an entry. */
    ask(frame) {
      const ticket = tickets++;
      socket.send(JSON.stringify({ ticket, language: "en", ...frame }));
      return until(() => frames.find((reply) => reply.ticket === ticket && reply.type !== "entry"));
    },
  };
}
