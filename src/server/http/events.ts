import * as z from "zod";
import { createEventRequestSchema, eventActRequestSchema, signUpRequestSchema } from "../../event/actions.ts";
import type { ClubEvent } from "../../event/event.ts";
import { EVENT_ID, eventAccessSchema, eventSummarySchema, summarizeEvent } from "../../event/wire.ts";
import { pushRequestSchema, receiptSchema } from "../../room/wire.ts";
import { accessToEvent, openRoomsOf } from "../events/events.ts";
import { withDevice, withoutDevice } from "../rooms/devices.ts";
import type { Service } from "../service.ts";
import { ANYONE_OR_PLAYER, type Api, PLAYER, responding } from "./api.ts";
import type { Limits } from "./limits.ts";
import { sendAnswer, sendDenial, sendRefusal } from "./refusals.ts";
import { inviteOf, languageOf, tokenOf } from "./request.ts";

const TOKEN_NEEDED = { code: "token-needed" } as const;

/** Any other id names no event, which is what its holder needs to be told. */
export const eventParams = z.object({ event: z.string().overwrite((text) => (EVENT_ID.test(text) ? text : "")) });
const params = eventParams;

const summaries = new WeakMap<ClubEvent, Buffer>();

/** A large league's is half a megabyte, and programs ask for it again and again. */
function summaryOf(event: ClubEvent): Buffer {
  const summary = summaries.get(event) ?? Buffer.from(JSON.stringify(summarizeEvent(event)));
  summaries.set(event, summary);
  return summary;
}

/** An event's stream and export are beside a room's. Each change is answered only once it is on disk. */
export function addEventRoutes(api: Api, { events, eventCache, push }: Service, limits: Limits): void {
  api.post(
    "/events",
    {
      schema: {
        summary: "Create an event",
        security: PLAYER,
        body: createEventRequestSchema,
        response: responding(eventAccessSchema),
      },
    },
    async (request, reply) => {
      const token = tokenOf(request);
      if (!token) return sendRefusal(reply, TOKEN_NEEDED);
      const excess = await limits.events(request);
      if (excess) return sendRefusal(reply, excess);
      return sendAnswer(reply, await events.create(token, request.body), (access) => access);
    },
  );

  api.post(
    "/events/:event/sign-up",
    {
      schema: {
        summary: "Sign up for an event with a character",
        security: [{ token: [], invite: [] }],
        params,
        body: signUpRequestSchema,
        response: responding(eventAccessSchema),
      },
    },
    async (request, reply) => {
      const token = tokenOf(request);
      if (!token) return sendRefusal(reply, TOKEN_NEEDED);
      const excess = await limits.signUps(request);
      if (excess) return sendRefusal(reply, excess);
      return sendAnswer(
        reply,
        await events.signUp(request.params.event, token, inviteOf(request), request.body),
        (access) => access,
      );
    },
  );

  api.post(
    "/events/:event/actions",
    {
      schema: {
        summary: "Act in an event",
        security: PLAYER,
        params,
        body: eventActRequestSchema,
        response: responding(receiptSchema),
      },
    },
    async (request, reply) => {
      const token = tokenOf(request);
      if (!token) return sendRefusal(reply, TOKEN_NEEDED);
      const excess = request.body.action.type === "reissue" && (await limits.signUps(request));
      if (excess) return sendRefusal(reply, excess);
      return sendAnswer(reply, await events.act(request.params.event, token, request.body), (number) => ({ number }));
    },
  );

  api.get(
    "/events/:event",
    { schema: { summary: "See how an event stands", params, response: responding(eventSummarySchema) } },
    async (request, reply) =>
      sendAnswer(
        reply.type("application/json; charset=utf-8"),
        await eventCache.read(request.params.event),
        ({ event }) => summaryOf(event),
      ),
  );

  api.get(
    "/events/:event/me",
    {
      schema: {
        summary: "See what a token or an invite gives in an event",
        security: [...ANYONE_OR_PLAYER, { invite: [] }],
        params,
        response: responding(eventAccessSchema),
      },
    },
    async (request, reply) =>
      sendAnswer(reply, await eventCache.read(request.params.event), (loaded) =>
        accessToEvent(loaded, tokenOf(request), inviteOf(request)),
      ),
  );

  const pushSchema = { security: PLAYER, params, response: responding(z.null(), 204) };

  api.put(
    "/events/:event/push",
    {
      schema: { summary: "Have this device told of your matches", ...pushSchema, body: pushRequestSchema },
    },
    async (request, reply) => {
      const token = tokenOf(request);
      if (!token) return sendRefusal(reply, TOKEN_NEEDED);
      if (!push.reaches(request.body.endpoint)) return sendRefusal(reply, { code: "unknown-push-service" });
      const done = await events.resubscribe(request.params.event, token, (all, player) =>
        withDevice(all, { ...request.body, player, language: languageOf(request) }),
      );
      if (!done.ok) return sendDenial(reply, done.refusal);
      for (const room of openRoomsOf(done.value, token))
        await push.subscribe(room, token, request.body, languageOf(request));
      return reply.code(204).send();
    },
  );

  api.delete(
    "/events/:event/push",
    {
      schema: {
        summary: "Stop telling a device of your matches",
        ...pushSchema,
        body: pushRequestSchema.pick({ endpoint: true }),
      },
    },
    async (request, reply) => {
      const token = tokenOf(request);
      if (!token) return sendRefusal(reply, TOKEN_NEEDED);
      const done = await events.resubscribe(request.params.event, token, (all, player) =>
        withoutDevice(all, { ...request.body, player }),
      );
      if (!done.ok) return sendDenial(reply, done.refusal);
      for (const room of openRoomsOf(done.value, token)) await push.unsubscribe(room, token, request.body.endpoint);
      return reply.code(204).send();
    },
  );
}
