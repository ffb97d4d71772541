import { createRequire } from "node:module";
import rateLimit from "@fastify/rate-limit";
import swagger from "@fastify/swagger";
import Fastify, { type FastifyInstance, LogController } from "fastify";
import { jsonSchemaTransform } from "fastify-type-provider-zod";
import type * as z from "zod";
import { INVITE_HEADER, type ServerInfo, serverInfoSchema } from "../../room/wire.ts";
import { safely } from "../log.ts";
import type { ServerOptions } from "../options.ts";
import type { Service } from "../service.ts";
import { addActingRoutes } from "./acting.ts";
import { type Api, responding } from "./api.ts";
import { check } from "./check.ts";
import { addEventRoutes } from "./events.ts";
import { createLimits } from "./limits.ts";
import { sendError, sendRefusal } from "./refusals.ts";
import { addSocketRoute, PlainUnlessSocket } from "./socket.ts";
import { addWatchingRoutes } from "./watching.ts";
import { serveWebApp } from "./web.ts";

/** For a socket's frame too. The routes that take sheets have their own. */
const BODY_LIMIT = 300_000;
/** To send a request, and for a connection on which nothing moves. */
const TIMEOUT = 75_000;

const { version } = createRequire(import.meta.url)("../../../package.json") as { version: string };

export function createApp({ log, trustProxy }: ServerOptions): FastifyInstance {
  // A request's address holds a room's id, and an error's message may hold anything.
  const serializers = {
    req: ({ method }: { method?: string }) => ({ method }),
    err: (error: unknown) => ({ type: "", message: "", stack: safely(error).stack.join("\n") }),
  };
  const app = Fastify({
    logger: log ? { stream: log, serializers } : false,
    logController: new LogController({ disableRequestLogging: true }),
    childLoggerFactory: (logger) => logger,
    trustProxy,
    http: { IncomingMessage: PlainUnlessSocket },
    bodyLimit: BODY_LIMIT,
    requestTimeout: TIMEOUT,
    connectionTimeout: TIMEOUT,
    return503OnClosing: false,
    frameworkErrors: sendError,
  });
  app.removeContentTypeParser("text/plain");
  app.setValidatorCompiler<z.ZodType>(
    ({ schema }) =>
      (data) =>
        check(schema, data),
  );
  app.setSerializerCompiler(() => (data) => JSON.stringify(data));
  app.setErrorHandler(sendError);
  app.setNotFoundHandler((_request, reply) => sendRefusal(reply, { code: "not-found" }));
  return app;
}

export async function addRoutes(app: FastifyInstance, service: Service, options: ServerOptions): Promise<void> {
  await app.register(rateLimit, { global: false });
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Mogisen rooms", version },
      components: {
        securitySchemes: {
          token: {
            type: "http",
            scheme: "bearer",
            description: "Made by the client: 22 to 128 random URL-safe characters.",
          },
          invite: { type: "apiKey", in: "header", name: INVITE_HEADER },
        },
      },
    },
    transform: jsonSchemaTransform,
  });
  const limits = createLimits(app, options.limitScale ?? 1);

  app.get("/healthz", { schema: { summary: "Whether the process is running" } }, () => ({ status: "ok" }));
  app.get("/readyz", { schema: { summary: "Whether the store answers" } }, async () => {
    await service.store.ping();
    return { status: "ok", roomsInMemory: service.cache.held };
  });

  await app.register(
    async (api: Api) => {
      api.addHook("onRequest", async (request, reply) => {
        reply.headers({ "cache-control": "no-store", "x-content-type-options": "nosniff" });
        const excess = await limits.requests(request);
        if (excess) return sendRefusal(reply, excess);
      });
      api.get("/openapi.json", { schema: { hide: true } }, () => app.swagger());
      api.get(
        "/server",
        { schema: { summary: "See the server's public settings", response: responding(serverInfoSchema) } },
        (): ServerInfo => ({
          publicUrl: options.publicUrl ?? null,
          pushKey: service.push.publicKey,
          sendsPush: service.push.sends,
          now: service.now(),
        }),
      );
      addActingRoutes(api, service, limits);
      addEventRoutes(api, service, limits);
      await addWatchingRoutes(api, service, limits);
      await api.register((own: Api) => addSocketRoute(own, service, limits));
    },
    { prefix: "/api" },
  );
  await app.register((web) => serveWebApp(web, options.webRoot));
}
