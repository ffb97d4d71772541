import * as z from "zod";
import { lookSchema, portraitChoiceSchema } from "../match/look.ts";
import { type AnyAdjustment, MAX_ADJUSTMENTS } from "../rules/adjust.ts";
import { MAX_REASON_LENGTH, nameSchema, oneLine, prose } from "../rules/names.ts";
import type { Game } from "../rules/rule-set.ts";
import { MAX_POST_LENGTH, MAX_SEATS } from "./limits.ts";
import { ruleValue, termsSchema } from "./terms.ts";

/** 判定, RP, and the thread for spectators and questions. */
export const THREADS = ["referee", "roleplay", "spectators"] as const;
export type Thread = (typeof THREADS)[number];

export const countSchema = z.int().min(0);
export const seatSchema = countSchema.max(MAX_SEATS - 1);
export const botSchema = z.string().regex(/^[\w-]{1,40}$/);
const postSchema = prose(MAX_POST_LENGTH).min(1);
export const diceValueSchema = z.string().regex(/^[0-9a-f]{32,64}$/, "dice-value");

const seat = seatSchema;
const fighter = ruleValue<object>("One element of the settings' `fighters`.");
const command = ruleValue<Game["command"]>("A command of the room's rule set.");
/** Names the open request that this answers: see `requestId`. */
const request = z.string().max(20);
/** Role-play that is posted with the action, or not at all. */
const post = postSchema.optional();
/** Which of the seat's portraits goes with a post: 0 is the icon, and 1 the first of `portraits`. */
const portrait = portraitChoiceSchema;

const PROPOSALS = [
  z.strictObject({ type: z.literal("rewind"), to: countSchema }),
  z.strictObject({
    type: z.literal("adjust"),
    adjustments: z
      .array(
        ruleValue<AnyAdjustment>("An adjustment of the room's rule set, or a signed one: `{ fighter, field, by }`."),
      )
      .min(1)
      .max(MAX_ADJUSTMENTS),
    reason: oneLine(MAX_REASON_LENGTH),
  }),
  z.strictObject({ type: z.literal("draw") }),
  z.strictObject({ type: z.literal("delete") }),
] as const;

/** A `command` is never offered by name: playing one that needs consent makes the offer. */
export const proposalSchema = z.discriminatedUnion("type", [
  ...PROPOSALS,
  z.strictObject({ type: z.literal("command"), fighter: seat, command }),
]);

export type Proposal = z.output<typeof proposalSchema>;

const actionSchema = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("set-terms"),
    revision: countSchema,
    terms: termsSchema,
    /** For each fighter of the new terms, its present seat, or null for a new one. By default, seats keep their places. */
    seats: z.array(seat.nullable()).max(MAX_SEATS).optional(),
  }),
  z.strictObject({ type: z.literal("set-fighter"), seat, fighter, look: lookSchema.optional() }),
  z.strictObject({ type: z.literal("set-look"), seat, look: lookSchema }),
  z.strictObject({ type: z.literal("set-bot"), seat, bot: botSchema.nullable() }),
  z.strictObject({ type: z.literal("accept"), revision: countSchema }),

  z.strictObject({ type: z.literal("take-seat"), seat }),
  z.strictObject({ type: z.literal("leave-seat"), seat }),
  z.strictObject({ type: z.literal("invite"), seat }),
  z.strictObject({ type: z.literal("retire"), seat }),

  z.strictObject({ type: z.literal("command"), request, command, post, portrait }),
  z.strictObject({ type: z.literal("roll"), request, dice: z.array(z.int()).max(8).nullable(), post, portrait }),
  z.strictObject({ type: z.literal("concede"), seat, post, portrait }),

  /** `moves` is the length of the match's record as the player saw it. */
  z.strictObject({ type: z.literal("offer"), moves: countSchema, proposal: z.discriminatedUnion("type", PROPOSALS) }),
  z.strictObject({ type: z.literal("answer"), offer: countSchema, agree: z.boolean() }),
  z.strictObject({ type: z.literal("withdraw"), offer: countSchema }),

  /** A player names a seat. A spectator has none, and may give a name. */
  z.strictObject({
    type: z.literal("post"),
    thread: z.enum(THREADS),
    seat: seat.optional(),
    name: nameSchema.optional(),
    text: postSchema,
    portrait,
  }),
  z.strictObject({ type: z.literal("correct"), post: countSchema, text: postSchema }),
  z.strictObject({ type: z.literal("set-spectators"), open: z.boolean() }),
  z.strictObject({ type: z.literal("rematch") }),

  /** One link by which people take the vacant seats. */
  z.strictObject({ type: z.literal("recruit"), open: z.boolean() }),
  // The organiser's.
  z.strictObject({ type: z.literal("lock-terms"), locked: z.boolean() }),
  z.strictObject({ type: z.literal("start") }),
  /** The side of that seat wins. Null is a draw. */
  z.strictObject({ type: z.literal("ruling"), winner: seat.nullable(), reason: oneLine(MAX_REASON_LENGTH) }),
]);

/** Chosen by the sender. Sending the same one again is harmless. */
export const commandIdSchema = z.string().regex(/^[\w-]{8,64}$/, "command-id");
const id = commandIdSchema;

export const actRequestSchema = z.strictObject({ id, action: actionSchema, value: diceValueSchema.optional() });

export const joinRequestSchema = z.strictObject({
  id,
  value: diceValueSchema,
  fighter: fighter.optional(),
  look: lookSchema.optional(),
});

export const createRequestSchema = z.strictObject({
  id,
  rules: z.string().max(40),
  terms: termsSchema,
  /** By default the creator takes the first seat, unless they organise, and each of the others gets an invite. */
  seats: z
    .array(z.strictObject({ mine: z.boolean().optional(), bot: botSchema.optional(), look: lookSchema.optional() }))
    .max(MAX_SEATS)
    .optional(),
  /** The creator is the room's organiser, who needs no seat. */
  organiser: z.strictObject({ locked: z.boolean().default(true) }).optional(),
  recruit: z.boolean().optional(),
});

export type Action = z.output<typeof actionSchema>;
export type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;
export type ActRequest = z.output<typeof actRequestSchema>;
export type JoinRequest = z.output<typeof joinRequestSchema>;
export type CreateRequest = z.output<typeof createRequestSchema>;
