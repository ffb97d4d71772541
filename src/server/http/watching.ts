import { Readable } from "node:stream";
import compress from "@fastify/compress";
import type { FastifyReply } from "fastify";
import * as z from "zod";
import { EVENT_FORMAT, eventEntrySchema, eventExportSchema } from "../../event/entries.ts";
import { ROOM_FORMAT, roomEntrySchema, roomExportSchema } from "../../room/entries.ts";
import { accessSchema, summarize, summarySchema } from "../../room/wire.ts";
import { EVENT_LOG } from "../events/loaded-event.ts";
import { isIntact } from "../rooms/loaded-room.ts";
import type { Answer, LogRefusals } from "../rooms/log-cache.ts";
import { ROOM_LOG } from "../rooms/room-cache.ts";
import { accessTo } from "../rooms/rooms.ts";
import type { Cursor } from "../rooms/streams.ts";
import type { Service } from "../service.ts";
import type { Store } from "../store/store.ts";
import { ANYONE_OR_PLAYER, type Api, cursorSchema, roomParams as params, responding } from "./api.ts";
import { EVENT_STREAM_HEADERS, streamEvents } from "./event-stream.ts";
import { eventParams } from "./events.ts";
import type { Limits } from "./limits.ts";
import { sendAnswer, sendDenial, sendRefusal } from "./refusals.ts";
import { inviteOf, tokenOf } from "./request.ts";

/** A page at a time, so that a slow download holds little in memory. */
async function* exportOf(store: Store, room: string, type: string, format: number): AsyncGenerator<string> {
  yield `{"type":"${type}","format":${format},"entries":[`;
  for await (const rows of store.pages(room)) {
    if (!rows.every(isIntact)) throw new Error("The room was deleted or damaged while it was being exported.");
    yield rows.map(({ number, body }) => `${number === 0 ? "" : ","}\n${body}`).join("");
  }
  yield "\n]}\n";
}

const STREAM = {
  description: "Each message is an entry. Last-Event-ID outranks `after`, and with neither it starts from the first.",
  querystring: z.object({ after: cursorSchema.prefault("0-0") }),
  produces: ["text/event-stream"],
};

/** The routes for which a room's id is enough. */
export async function addWatchingRoutes(
  api: Api,
  { cache, eventCache, streams, store }: Service,
  limits: Limits,
): Promise<void> {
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

  async function follow(id: string, after: Cursor, refusals: LogRefusals, reply: FastifyReply) {
    const { request } = reply;
    const cursor = cursorSchema.safeParse(request.headers["last-event-id"]).data ?? after;
    const excess = limits.whileOpen(request, reply.raw);
    if (excess) return sendRefusal(reply, excess);
    const onCourse = await streams.isOnCourse(id, cursor, refusals);
    if (!onCourse.ok) return sendDenial(reply, onCourse.refusal);
    // The stream ends only with its connection, and without chunks each event is a single write.
    reply.hijack().raw.removeHeader("transfer-encoding");
    reply.raw.writeHead(200, EVENT_STREAM_HEADERS).write("retry: 1000\n\n");
    streamEvents(streams, id, reply.raw, onCourse.value ? cursor.length : "reset");
  }

  api.get(
    "/rooms/:room/stream",
    {
      exposeHeadRoute: false,
      schema: {
        summary: "Follow a room's entries as server-sent events",
        ...STREAM,
        params,
        response: responding(roomEntrySchema),
      },
    },
    (request, reply) => follow(request.params.room, request.query.after, ROOM_LOG.refusals, reply),
  );

  api.get(
    "/events/:event/stream",
    {
      exposeHeadRoute: false,
      schema: {
        summary: "Follow an event's entries as server-sent events",
        ...STREAM,
        params: eventParams,
        response: responding(eventEntrySchema),
      },
    },
    (request, reply) => follow(request.params.event, request.query.after, EVENT_LOG.refusals, reply),
  );

  async function download(read: () => Promise<Answer<unknown>>, text: AsyncGenerator<string>, reply: FastifyReply) {
    const excess = (await limits.exports(reply.request)) ?? limits.whileOpen(reply.request, reply.raw);
    if (excess) return sendRefusal(reply, excess);
    return sendAnswer(reply.type("application/json; charset=utf-8"), await read(), () =>
      Readable.from(text, { objectMode: false }),
    );
  }

  await api.register(async (compressed: Api) => {
    await compressed.register(compress, { globalDecompression: false });
    compressed.get(
      "/rooms/:room/export",
      { schema: { summary: "Get all of a room's entries", params, response: responding(roomExportSchema) } },
      ({ params: { room } }, reply) =>
        download(() => cache.read(room), exportOf(store, room, "mogisen-room", ROOM_FORMAT), reply),
    );
    compressed.get(
      "/events/:event/export",
      {
        schema: {
          summary: "Get all of an event's entries",
          params: eventParams,
          response: responding(eventExportSchema),
        },
      },
      ({ params: { event } }, reply) =>
        download(() => eventCache.read(event), exportOf(store, event, "mogisen-event", EVENT_FORMAT), reply),
    );
  });
}
