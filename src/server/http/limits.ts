import type { ServerResponse } from "node:http";
import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { ServerRefusal } from "../../room/refusals.ts";
import { CLIENT_LIMITS } from "../options.ts";

const MINUTE = 60_000;
const CLIENTS_REMEMBERED = 50_000;
const MAX_STREAMS = 50_000;

/** Counts a request, and gives a refusal if it is one too many. */
type Limit = (request: FastifyRequest) => Promise<ServerRefusal | undefined>;

export interface Limits {
  readonly requests: Limit;
  readonly exports: Limit;
  readonly spectatorPosts: Limit;
  readonly rooms: Limit;
  /** Holds a place for as long as the response is open. */
  streams(request: FastifyRequest, response: ServerResponse): ServerRefusal | undefined;
}

/** A client is an IPv4 address or an IPv6 /64. */
export function createLimits(app: FastifyInstance, scale: number): Limits {
  const rate = (limit: number, timeWindow: number, code: "too-many-requests" | "too-many-rooms"): Limit => {
    const options = { max: Math.ceil(limit * scale), timeWindow, cache: CLIENTS_REMEMBERED };
    const count = app.createRateLimit(options);
    return async (request) => {
      const counted = await count(request);
      return !counted.isAllowed && counted.isExceeded ? { code, seconds: counted.ttlInSeconds } : undefined;
    };
  };

  const open = new Map<string, number>();
  const limit = Math.ceil(CLIENT_LIMITS.streams * scale);
  let total = 0;
  const add = (client: string, change: number) => {
    const count = (open.get(client) ?? 0) + change;
    if (count > 0) open.set(client, count);
    else open.delete(client);
    total += change;
  };

  return {
    requests: rate(CLIENT_LIMITS.requestsPerMinute, MINUTE, "too-many-requests"),
    exports: rate(CLIENT_LIMITS.exportsPerMinute, MINUTE, "too-many-requests"),
    spectatorPosts: rate(CLIENT_LIMITS.spectatorPostsPerMinute, MINUTE, "too-many-requests"),
    rooms: rate(CLIENT_LIMITS.roomsPerHour, 60 * MINUTE, "too-many-rooms"),
    streams(request, response) {
      if (response.destroyed) return undefined;
      const client = normalizeIP(request.ip);
      if ((open.get(client) ?? 0) >= limit) return { code: "too-many-streams", limit };
      if (total >= MAX_STREAMS) return { code: "too-many-streams", limit: MAX_STREAMS };
      add(client, 1);
      response.on("close", () => add(client, -1));
    },
  };
}
