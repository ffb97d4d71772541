import * as z from "zod";
import { pendingRequests, requestId } from "../match/requests.ts";
import { botSchema, countSchema, seatSchema } from "./actions.ts";
import { eventLinkSchema } from "./entries.ts";
import type { Room, RoomState } from "./room.ts";
import { timeSchema } from "./terms.ts";

export const TOKEN_PATTERN = /^[\w-]{22,128}$/;
export const INVITE_HEADER = "mogisen-invite";

/** Where a stream resumes. The time tells an entry from one that replaced it after a backup was restored. */
export const cursorOf = ({ length, updatedAt }: Pick<RoomState, "length" | "updatedAt">): string =>
  `${length}-${updatedAt}`;

export const refusalBodySchema = z.object({
  error: z
    .looseObject({ code: z.string(), message: z.string() })
    .meta({ description: "Further fields give the facts." }),
});

export const serverInfoSchema = z.object({
  /** Where links should point, if the host has said. */
  publicUrl: z.string().nullable(),
  /** The `applicationServerKey` for Web Push. */
  pushKey: z.string(),
  /** False while the host has given no contact that push services accept. Nothing is sent then. */
  sendsPush: z.boolean(),
  now: timeSchema,
});

export const accessSchema = z.object({
  room: z.string(),
  /** Null if the token holds no seat, and is not the organiser's. */
  player: countSchema.nullable(),
  /** The invites that this player issued and that still work. */
  invites: z.array(z.object({ seat: seatSchema, token: z.string() })),
  /** The seat that the invite sent with the request would give. */
  invitedTo: seatSchema.nullable(),
  /** The invite of the link that recruits, for whoever opened it. */
  recruit: z.string().nullable(),
});

export const receiptSchema = z.object({ number: countSchema });

export const pushRequestSchema = z.object({
  endpoint: z.url().max(2000),
  keys: z.object({ p256dh: z.string().regex(/^[\w-]{87}=?$/), auth: z.string().regex(/^[\w-]{22}={0,2}$/) }),
});

export const summarySchema = z.object({
  room: z.string(),
  rules: z.string(),
  phase: z.enum(["preparing", "playing", "finished"]),
  length: countSchema,
  updatedAt: timeSchema,
  startsAt: timeSchema.nullable(),
  revision: countSchema,
  turn: countSchema.nullable(),
  moves: countSchema,
  /** Null until the result, and empty for a draw. */
  winners: z.array(seatSchema).readonly().nullable(),
  seats: z.array(
    z.object({
      name: z.string(),
      side: countSchema,
      colour: z.string().nullable(),
      player: countSchema.nullable(),
      bot: botSchema.nullable(),
      awaited: z.boolean(),
    }),
  ),
  requests: z.array(z.object({ id: z.string(), type: z.string(), kind: z.string(), fighter: seatSchema })),
  offer: countSchema.nullable(),
  rematch: z.string().nullable(),
  organiser: z.object({ player: countSchema, locked: z.boolean(), event: eventLinkSchema.nullable() }).nullable(),
  recruiting: z.boolean(),
  calledOff: z.boolean(),
});

export type RefusalBody = z.output<typeof refusalBodySchema>;
export type ServerInfo = z.output<typeof serverInfoSchema>;
export type Access = z.output<typeof accessSchema>;
export type Receipt = z.output<typeof receiptSchema>;
export type PushRequest = z.output<typeof pushRequestSchema>;
export type Summary = z.output<typeof summarySchema>;

/** What a Web Push message carries, in the language of the request that subscribed. */
export interface PushMessage {
  readonly room: string;
  readonly title: string;
  readonly body: string;
}

/** Enough for a list of matches, or for a program that plays without folding the entries. */
export function summarize(room: Room): Summary {
  const { match, state, terms } = room;
  const sides = room.rules.sides(terms.settings);
  return {
    room: room.id,
    rules: room.rules.id,
    phase: state ? (state.outcome ? "finished" : "playing") : "preparing",
    length: room.length,
    updatedAt: room.updatedAt,
    startsAt: terms.startsAt,
    revision: room.revision,
    turn: state?.turn ?? null,
    moves: room.moves,
    winners: state?.outcome?.winners ?? null,
    seats: room.seats.map(({ look, player, bot, awaitedSince }, index) => ({
      name: terms.settings.fighters[index]?.name ?? "",
      side: sides[index] ?? index,
      colour: look?.colour ?? null,
      player,
      bot,
      awaited: awaitedSince !== null,
    })),
    requests:
      match && !room.calledOff
        ? pendingRequests(match).map((request) => {
            const { type, kind, fighter } = request;
            return { id: requestId(match, request), type, kind, fighter };
          })
        : [],
    offer: room.offer?.id ?? null,
    rematch: room.rematch,
    organiser: room.organiser,
    recruiting: room.recruiting !== null && !state,
    calledOff: room.calledOff,
  };
}
