import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyRequest } from "fastify";

/** Its runs are bounded, or a long header would take quadratic time before any limit counts it. */
const WITH_PORT = /\[([^\]]{0,64})\](?::\d+)?|((?:\d{1,3}\.){3}\d{1,3}):\d+/g;

const known = new WeakMap<FastifyRequest, string>();

/** Whom the limits count a request against: an IPv4 address or an IPv6 /64. A socket's frames all share one request. */
export function clientOf(request: FastifyRequest): string {
  const client = known.get(request) ?? addressOf(request);
  known.set(request, client);
  return client;
}

function addressOf(request: FastifyRequest): string {
  const { headers } = request.raw;
  // Some proxies add a port, with which no hop would be recognised as trusted, or as the client that it was before.
  headers["x-forwarded-for"] &&= String(headers["x-forwarded-for"]).replace(WITH_PORT, "$1$2");
  return normalizeIP(request.ip);
}
