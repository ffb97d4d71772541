import * as z from "zod";
import { actRequestSchema, createRequestSchema, joinRequestSchema } from "../../room/actions.ts";
import { MAX_BODY_BYTES, MAX_CREATION_BODY_BYTES } from "../../room/limits.ts";
import { accessSchema, pushRequestSchema, receiptSchema } from "../../room/wire.ts";
import type { Service } from "../service.ts";
import { ANYONE_OR_PLAYER, type Api, PLAYER, roomParams as params, responding } from "./api.ts";
import { takingUpTo } from "./large-bodies.ts";
import { type Limits, limitOn } from "./limits.ts";
import { sendAnswer, sendDenial, sendRefusal } from "./refusals.ts";
import { inviteOf, languageOf, tokenOf } from "./request.ts";

const TOKEN_NEEDED = { code: "token-needed" } as const;

/** The routes that change a room. Each answers only once the change is on disk. */
export function addActingRoutes(api: Api, { rooms, push }: Service, limits: Limits): void {
  api.post(
    "/rooms",
    {
      ...takingUpTo(MAX_CREATION_BODY_BYTES, limits),
      schema: {
        summary: "Create a room",
        security: PLAYER,
        body: createRequestSchema,
        response: responding(accessSchema),
      },
    },
    async (request, reply) => {
      const token = tokenOf(request);
      if (!token) return sendRefusal(reply, TOKEN_NEEDED);
      const excess = await limits.rooms(request);
      if (excess) return sendRefusal(reply, excess);
      return sendAnswer(reply, await rooms.create(token, request.body), (access) => access);
    },
  );

  api.post(
    "/rooms/:room/join",
    {
      ...takingUpTo(MAX_BODY_BYTES, limits),
      schema: {
        summary: "Take the seat that an invite is for",
        security: [{ token: [], invite: [] }],
        params,
        body: joinRequestSchema,
        response: responding(accessSchema),
      },
    },
    async (request, reply) => {
      const token = tokenOf(request);
      if (!token) return sendRefusal(reply, TOKEN_NEEDED);
      return sendAnswer(
        reply,
        await rooms.join(request.params.room, token, inviteOf(request), request.body),
        (access) => access,
      );
    },
  );

  api.post(
    "/rooms/:room/actions",
    {
      ...takingUpTo(MAX_BODY_BYTES, limits),
      schema: {
        summary: "Act in a room",
        security: ANYONE_OR_PLAYER,
        params,
        body: actRequestSchema,
        response: responding(receiptSchema),
      },
    },
    async (request, reply) => {
      const token = tokenOf(request);
      if (!token && request.headers.authorization) return sendRefusal(reply, TOKEN_NEEDED);
      const excess = await limitOn(request.body.action, limits)?.(request);
      if (excess) return sendRefusal(reply, excess);
      return sendAnswer(reply, await rooms.act(request.params.room, token, request.body), (number) => ({ number }));
    },
  );

  const pushSchema = { security: PLAYER, params, response: responding(z.null(), 204) };

  api.put(
    "/rooms/:room/push",
    {
      schema: { summary: "Have this device told when the room waits for you", ...pushSchema, body: pushRequestSchema },
    },
    async (request, reply) => {
      const token = tokenOf(request);
      if (!token) return sendRefusal(reply, TOKEN_NEEDED);
      const done = await push.subscribe(request.params.room, token, request.body, languageOf(request));
      return done.ok ? reply.code(204).send() : sendDenial(reply, done.refusal);
    },
  );

  api.delete(
    "/rooms/:room/push",
    { schema: { summary: "Stop telling a device", ...pushSchema, body: pushRequestSchema.pick({ endpoint: true }) } },
    async (request, reply) => {
      const token = tokenOf(request);
      if (!token) return sendRefusal(reply, TOKEN_NEEDED);
      const done = await push.unsubscribe(request.params.room, token, request.body.endpoint);
      return done.ok ? reply.code(204).send() : sendDenial(reply, done.refusal);
    },
  );
}
