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
export const roomParams = z.object({ room: z.string().overwrite((id) => (/^[\w-]{22}$/.test(id) ? id : "")) });

export const responding = (schema: z.ZodType, status = 200) => ({ [status]: schema, default: refusalBodySchema });

export const PLAYER = [{ token: [] }];
export const ANYONE_OR_PLAYER = [{}, ...PLAYER];
