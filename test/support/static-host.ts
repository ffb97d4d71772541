import { resolve } from "node:path";
import fastifyStatic from "@fastify/static";
import Fastify from "fastify";
import { afterAll, beforeAll } from "vitest";

/** Serves a built folder under a sub-path, as any file host would. */
export async function startStaticHost(folder = "dist/static") {
  const app = Fastify({ forceCloseConnections: true });
  await app.register(fastifyStatic, { root: resolve(folder), prefix: "/some/folder/" });
  const origin = await app.listen({ port: 0, host: "127.0.0.1" });
  return { url: `${origin}/some/folder/`, close: () => app.close() };
}

/** The static build, for the length of a test file. */
export function useStaticHost() {
  const host = { url: "", close: async () => {} };
  beforeAll(async () => void Object.assign(host, await startStaticHost()));
  afterAll(() => host.close());
  return host;
}
