import type { FastifyRequest } from "fastify";
import { INVITE_HEADER, TOKEN_PATTERN } from "../../room/wire.ts";
import type { Language } from "../../text/language.ts";

export const asToken = (text: unknown): string | null =>
  typeof text === "string" && TOKEN_PATTERN.test(text) ? text : null;

export const tokenOf = ({ headers }: FastifyRequest): string | null =>
  asToken(/^Bearer +(.*)$/i.exec(headers.authorization ?? "")?.[1]);

export const inviteOf = ({ headers }: FastifyRequest): string | null => asToken(headers[INVITE_HEADER]);

/** Whichever of our two languages the client lists first. */
export const languageOf = ({ headers }: FastifyRequest): Language =>
  /(?:^|,)\s*(ja|en)\b/i.exec(headers["accept-language"] ?? "")?.[1]?.toLowerCase() === "en" ? "en" : "ja";
