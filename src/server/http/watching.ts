import { Readable } from "node:stream";
import compress from "@fastify/compress";
import * as z from "zod";
import { ROOM_FORMAT, roomEntrySchema, roomExportSchema } from "../../room/entries.ts";
import { accessSchema, summarize, summarySchema } from "../../room/wire.ts";
import { isIntact } from "../rooms/loaded-room.ts";
import { accessTo } from "../rooms/rooms.ts";
import type { Service } from "../service.ts";
import type { Store } from "../store/store.ts";
import { ANYONE_OR_PLAYER, type Api, cursorSchema, roomParams as params, responding } from "./api.ts";
import { EVENT_STREAM_HEADERS, streamEvents } from "./event-stream.ts";
import type { Limits } from "./limits.ts";
import { sendAnswer, sendDenial, sendRefusal } from "./refusals.ts";
import { inviteOf, tokenOf } from "./request.ts";

/** A page at a time, so that a slow download holds little in memory. */
async function* exportOf(store: Store, room: string): AsyncGenerator<string> {
  yield `{"type":"mogisen-room","format":${ROOM_FORMAT},"entries":[`;
  for await (const rows of store.pages(room)) {
    if (!rows.every(isIntact)) throw new Error("The room was deleted or damaged while it was being exported.");
    yield rows.map(({ number, body }) => `${number === 0 ? "" : ","}\n${body}`).join("");
  }
  yield "\n]}\n";
}

/** The routes for which a room's id is enough. */
export async function addWatchingRoutes(api: Api, { cache, streams, store }: Service, limits: Limits): Promise<void> {
  api.get(
    "/rooms/:room",
    { schema: { summary: "See how a room stands", params, response: responding(summarySchema) } },
    async (request, reply) => sendAnswer(reply, await cache.read(request.params.room), ({ room }) => summarize(room)),
  );

  api.get(
    "/rooms/:room/me",
    {
      schema: {
        summary: "See what a token or an invite gives",
        security: [...ANYONE_OR_PLAYER, { invite: [] }],
        params,
        response: responding(accessSchema),
      },
    },
    async (request, reply) =>
      sendAnswer(reply, await cache.read(request.params.room), (loaded) =>
        accessTo(loaded, tokenOf(request), inviteOf(request)),
      ),
  );

  api.get(
    "/rooms/:room/stream",
    {
      exposeHeadRoute: false,
      schema: {
        summary: "Follow a room's entries as server-sent events",
        description:
          "Each message is an entry. Last-Event-ID outranks `after`, and with neither it starts from the first.",
        params,
        querystring: z.object({ after: cursorSchema.prefault("0-0") }),
        response: responding(roomEntrySchema),
        produces: ["text/event-stream"],
      },
    },
    async (request, reply) => {
      const { room } = request.params;
      const cursor = cursorSchema.safeParse(request.headers["last-event-id"]).data ?? request.query.after;
      const excess = limits.whileOpen(request, reply.raw);
      if (excess) return sendRefusal(reply, excess);
      const onCourse = await streams.isOnCourse(room, cursor);
      if (!onCourse.ok) return sendDenial(reply, onCourse.refusal);
      // The stream ends only with its connection, and without chunks each event is a single write.
      reply.hijack().raw.removeHeader("transfer-encoding");
      reply.raw.writeHead(200, EVENT_STREAM_HEADERS).write("retry: 1000\n\n");
      streamEvents(streams, room, reply.raw, onCourse.value ? cursor.length : "reset");
    },
  );

  await api.register(async (compressed: Api) => {
    await compressed.register(compress, { globalDecompression: false });
    compressed.get(
      "/rooms/:room/export",
      { schema: { summary: "Get all of a room's entries", params, response: responding(roomExportSchema) } },
      async (request, reply) => {
        const excess = (await limits.exports(request)) ?? limits.whileOpen(request, reply.raw);
        if (excess) return sendRefusal(reply, excess);
        const { room } = request.params;
        return sendAnswer(reply.type("application/json; charset=utf-8"), await cache.read(room), () =>
          Readable.from(exportOf(store, room), { objectMode: false }),
        );
      },
    );
  });
}
