import type { Writable } from "node:stream";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Action } from "../../room/actions.ts";
import type { ServerRefusal } from "../../room/refusals.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import { CLIENT_LIMITS } from "../options.ts";
import { clientOf } from "./client.ts";

const MINUTE = 60_000;
const CLIENTS_REMEMBERED = 50_000;
const MAX_STREAMS = 50_000;

/** Counts a request, and gives a refusal if it is one too many. */
type Limit = (request: FastifyRequest) => Promise<ServerRefusal | undefined>;

export interface Limits {
  readonly requests: Limit;
  readonly largeRequests: Limit;
  readonly exports: Limit;
  readonly spectatorPosts: Limit;
  readonly rooms: Limit;
  readonly events: Limit;
  /** Each one can lead to rooms, and an event takes only so many. */
  readonly signUps: Limit;
  /** Takes one of the client's places for streams, and gives the way to free it. */
  stream(request: FastifyRequest): Result<() => void, ServerRefusal>;
  /** The same, for as long as `out` is open. */
  whileOpen(request: FastifyRequest, out: Writable): ServerRefusal | undefined;
}

/** The limit that an action counts against, besides that on all requests. */
export function limitOn(action: Action, limits: Limits): Limit | undefined {
  if (action.type === "rematch") return limits.rooms;
  return action.type === "post" && action.thread === "spectators" ? limits.spectatorPosts : undefined;
}

export function createLimits(app: FastifyInstance, scale: number): Limits {
  const rate = (
    limit: number,
    timeWindow: number,
    code: "too-many-requests" | "too-many-rooms" | "too-many-events",
  ): Limit => {
    const options = { max: Math.ceil(limit * scale), timeWindow, cache: CLIENTS_REMEMBERED, keyGenerator: clientOf };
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
  const stream: Limits["stream"] = (request) => {
    const client = clientOf(request);
    if ((open.get(client) ?? 0) >= limit) return refuse({ code: "too-many-streams", limit });
    if (total >= MAX_STREAMS) return refuse({ code: "too-many-streams", limit: MAX_STREAMS });
    add(client, 1);
    return accept(() => add(client, -1));
  };

  return {
    requests: rate(CLIENT_LIMITS.requestsPerMinute, MINUTE, "too-many-requests"),
    largeRequests: rate(CLIENT_LIMITS.largeRequestsPerMinute, MINUTE, "too-many-requests"),
    exports: rate(CLIENT_LIMITS.exportsPerMinute, MINUTE, "too-many-requests"),
    spectatorPosts: rate(CLIENT_LIMITS.spectatorPostsPerMinute, MINUTE, "too-many-requests"),
    rooms: rate(CLIENT_LIMITS.roomsPerHour, 60 * MINUTE, "too-many-rooms"),
    events: rate(CLIENT_LIMITS.eventsPerHour, 60 * MINUTE, "too-many-events"),
    signUps: rate(CLIENT_LIMITS.signUpsPerHour, 60 * MINUTE, "too-many-requests"),
    stream,
    whileOpen(request, out) {
      if (out.destroyed) return undefined;
      const place = stream(request);
      if (!place.ok) return place.refusal;
      out.on("close", place.value);
    },
  };
}
