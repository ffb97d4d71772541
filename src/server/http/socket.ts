import { IncomingMessage } from "node:http";
import websocket from "@fastify/websocket";
import type { Service } from "../service.ts";
import type { Api } from "./api.ts";
import type { Limits } from "./limits.ts";
import { sendRefusal } from "./refusals.ts";
import { SocketSession } from "./socket-session.ts";

/**
 * Once a server takes upgrades, Node 20 hands it every request that offers one, and reads no body. Clients that offer
 * HTTP/2 that way, as Java's does, must go on being answered. And nothing would close a WebSocket offered elsewhere.
 */
export class PlainUnlessSocket extends IncomingMessage {
  declare offersUpgrade: boolean;

  get upgrade(): boolean {
    if (!this.offersUpgrade || this.headers.upgrade?.toLowerCase() !== "websocket") return false;
    return this.method === "GET" && this.url?.split("?")[0] === "/api/socket";
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

/** A WebSocket that follows any number of rooms, and acts in them. */
export async function addSocketRoute(api: Api, service: Service, limits: Limits): Promise<void> {
  await api.register(websocket, {
    options: { maxPayload: api.initialConfig.bodyLimit, clientTracking: false },
    // A frame that breaks the protocol has already closed its socket, with the cause.
    errorHandler: () => {},
  });
  api.route({
    method: "GET",
    url: "/socket",
    schema: { hide: true },
    async preHandler(request, reply) {
      const excess = request.ws && limits.whileOpen(request, request.socket);
      if (excess) return sendRefusal(reply, excess);
    },
    // The library closes a refused offer only if its own hooks ran, and the limit on requests comes before them.
    async onResponse({ raw }) {
      if ((raw as PlainUnlessSocket).upgrade) raw.socket.destroy();
    },
    handler: (_request, reply) => sendRefusal(reply, { code: "not-found" }),
    wsHandler: (socket, request) => void new SocketSession(socket, request, service, limits),
  });
}
