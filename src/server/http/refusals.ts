import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import * as z from "zod";
import type { EventRefusal } from "../../event/refusals.ts";
import type { SettingsRefusal } from "../../match/match.ts";
import type { RoomRefusal, ServerRefusal } from "../../room/refusals.ts";
import type { RefusalBody } from "../../room/wire.ts";
import type { Language } from "../../text/language.ts";
import { describeIssues } from "../../text/room/issues.ts";
import { describeRoomRefusal } from "../../text/room/refusals.ts";
import { safely } from "../log.ts";
import type { Answer, Denial } from "../rooms/log-cache.ts";
import { StoreError } from "../store/database.ts";
import { languageOf } from "./request.ts";

type Code = (RoomRefusal | EventRefusal | ServerRefusal | SettingsRefusal)["code"];

const CODES_BY_STATUS: Readonly<Record<number, readonly Code[]>> = {
  400: [
    "bad-request",
    "bad-body",
    "bad-settings",
    "bad-seats",
    "unknown-rules",
    "unknown-bot",
    "unknown-push-service",
    "two-stand-ins",
    "bad-format",
    "character-too-large",
  ],
  401: ["token-needed"],
  403: [
    "not-a-player",
    "not-your-seat",
    "not-your-offer",
    "not-your-post",
    "bad-invite",
    "not-the-organiser",
    "seat-needed",
    "terms-locked",
    "not-in-event",
    "not-your-character",
    "bad-sign-up",
  ],
  404: ["not-found", "no-such-room", "no-such-event"],
  410: ["room-deleted", "event-deleted"],
  413: ["body-too-large"],
  429: ["too-many-requests", "too-many-rooms", "too-many-events", "too-many-streams"],
  500: ["room-damaged", "event-damaged", "internal-error"],
  503: ["storage-unavailable"],
  507: ["storage-full"],
};

/** All other refusals say that the room or the rules do not allow it now. */
const CONFLICT = 409;

const STATUSES = new Map<string, number>(
  Object.entries(CODES_BY_STATUS).flatMap(([status, codes]) => codes.map((code) => [code, Number(status)] as const)),
);

export function explain({ why, match = null }: Denial, language: Language): { status: number; body: RefusalBody } {
  const body: RefusalBody = { error: { ...why, message: describeRoomRefusal(why, match, language) } };
  if ("issues" in why) body.error.issues = describeIssues(why.issues, language);
  return { status: STATUSES.get(why.code) ?? CONFLICT, body };
}

export function sendDenial(reply: FastifyReply, denial: Denial): FastifyReply {
  const { status, body } = explain(denial, languageOf(reply.request));
  if ("seconds" in denial.why) reply.header("retry-after", denial.why.seconds);
  return reply.code(status).send(body);
}

export const sendRefusal = (reply: FastifyReply, why: ServerRefusal | RoomRefusal) => sendDenial(reply, { why });

export const sendAnswer = <Value>(reply: FastifyReply, answer: Answer<Value>, show: (value: Value) => unknown) =>
  answer.ok ? reply.send(show(answer.value)) : sendDenial(reply, answer.refusal);

/** For a refusal from where no reply is at hand. */
export class RefusalError extends Error {
  readonly why: ServerRefusal;

  constructor(why: ServerRefusal) {
    super(why.code);
    this.why = why;
  }
}

export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  if (error instanceof RefusalError) return sendRefusal(reply, error.why);
  if (error instanceof z.ZodError) return sendRefusal(reply, { code: "bad-request", issues: error.issues });
  if (error.statusCode === 413)
    return sendRefusal(reply, { code: "body-too-large", limit: request.routeOptions.bodyLimit });
  if (error.statusCode && error.statusCode < 500) {
    return sendRefusal(reply, {
      code: ["GET", "HEAD"].includes(request.method) || request.is404 ? "not-found" : "bad-body",
    });
  }
  return sendRefusal(reply, reportFailure(error, request));
}

/** Logs a failure of the server's own, and gives what the client is told. */
export function reportFailure(error: unknown, request: FastifyRequest): ServerRefusal {
  request.log.error({ route: request.routeOptions.url, error: safely(error) }, "a request failed");
  if (!(error instanceof StoreError)) return { code: "internal-error" };
  return { code: error.fault === "full" ? "storage-full" : "storage-unavailable" };
}
