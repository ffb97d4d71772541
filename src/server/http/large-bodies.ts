import { Readable } from "node:stream";
import type { FastifyRequest, RouteShorthandOptions } from "fastify";
import type { Limits } from "./limits.ts";
import { RefusalError } from "./refusals.ts";

const LARGE = 1_000_000;

async function* counted(body: Readable, request: FastifyRequest, limits: Limits): AsyncGenerator<Buffer> {
  let size = 0;
  // The connection must outlive a refusal, to carry it.
  for await (const chunk of body.iterator({ destroyOnReturn: false })) {
    const excess = size <= LARGE && size + chunk.length > LARGE && (await limits.largeRequests(request));
    if (excess) throw new RefusalError(excess);
    size += chunk.length;
    yield chunk;
  }
}

/** For a route that takes sheets. Few requests need so much, and each is costly, so they have a limit of their own. */
export const takingUpTo = (bodyLimit: number, limits: Limits) =>
  ({
    bodyLimit,
    preParsing(request, _reply, body, done) {
      const isSmall = Number(request.headers["content-length"]) <= LARGE;
      done(null, isSmall ? body : Readable.from(counted(body, request, limits), { objectMode: false }));
    },
  }) satisfies RouteShorthandOptions;
