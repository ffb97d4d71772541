import * as z from "zod";
import type { ActRequest } from "./actions.ts";
import type { Receipt, RefusalBody } from "./wire.ts";

// The frames of /api/socket, each a JSON text. A `ticket` is the client's own number for a request, and is on every reply to it.

const ticket = z.int().nonnegative();
const language = z.enum(["ja", "en"]).optional();

/** `request` is checked apart, so that a bad one is refused as its POST would be. A `follow` may name an event as its `room`. */
export const clientFrameSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("follow"), ticket, room: z.string(), after: z.string().optional(), language }),
  z.object({ type: z.literal("unfollow"), ticket }),
  z.object({
    type: z.literal("act"),
    ticket,
    room: z.string(),
    token: z.string().optional(),
    request: z.unknown(),
    language,
  }),
  z.object({ type: z.literal("ping") }),
]);

export type ClientFrame = z.output<typeof clientFrameSchema> & { readonly request?: ActRequest };

export type ServerFrame =
  | { readonly type: "entry"; readonly ticket: number; readonly entry: object }
  | { readonly type: "ready"; readonly ticket: number; readonly now: number }
  /** Each ends its `follow`. After `lost` the client may follow again from where it was. */
  | { readonly type: "reset" | "lost"; readonly ticket: number }
  /** What the same request would get over HTTP. A `follow` is answered only if it is refused. */
  | { readonly type: "answer"; readonly ticket: number; readonly status: number; readonly body: Receipt | RefusalBody }
  | { readonly type: "ping"; readonly now: number };
