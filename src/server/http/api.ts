import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifyTypeProvider,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import * as z from "zod";
import { refusalBodySchema } from "../../room/wire.ts";

/** Types a route's input from its zod schemas. Response schemas only describe, and the tests hold the routes to them. */
interface ZodInput extends FastifyTypeProvider {
  readonly validator: this["schema"] extends z.ZodType ? z.output<this["schema"]> : unknown;
}

export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodInput
>;

/** Any other id names no room, which is what its holder needs to be told. */
export const roomIdOf = (text: string): string => (/^[\w-]{22}$/.test(text) ? text : "");

export const roomParams = z.object({ room: z.string().overwrite(roomIdOf) });

export const cursorSchema = z
  .string()
  .regex(/^\d{1,9}-\d{1,16}$/)
  .transform((text) => {
    const [length, updatedAt] = text.split("-");
    return { length: Number(length), updatedAt: Number(updatedAt) };
  });

export const responding = (schema: z.ZodType, status = 200) => ({ [status]: schema, default: refusalBodySchema });

export const PLAYER = [{ token: [] }];
export const ANYONE_OR_PLAYER = [{}, ...PLAYER];
