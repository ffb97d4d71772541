import * as z from "zod";
import { countSchema, diceValueSchema, commandIdSchema as id } from "../room/actions.ts";
import { timeSchema } from "../room/terms.ts";
import { oneLine } from "../rules/names.ts";
import { MAX_ENTRANTS, MAX_NOTE_LENGTH } from "./limits.ts";
import {
  addressSchema,
  characterSchema,
  descriptionSchema,
  eventNameSchema,
  eventTermsSchema,
  scoreSchema,
} from "./terms.ts";

const entrant = countSchema;
const entrants = z.array(entrant).max(MAX_ENTRANTS);
const match = countSchema;
const note = oneLine(MAX_NOTE_LENGTH).optional();
const token = z.string().regex(/^[\w-]{22,128}$/);
/** The event's length as the sender knew it. A verdict is refused if a match that it would change has moved on since. */
const seen = countSchema.optional();

/** Rounds are counted from 1 in each stage. The match for third place is in the final's. */
export const roundSchema = z.strictObject({
  stage: z.enum(["league", "knockout"]),
  round: z.int().min(1).max(MAX_ENTRANTS),
});
export type Round = z.output<typeof roundSchema>;

export const eventActionSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("edit"), name: eventNameSchema, description: descriptionSchema }),
  /** Opening it again gives a new link, and ends the old one. */
  z.strictObject({ type: z.literal("set-sign-up"), open: z.boolean() }),
  /** An entrant with no link of their own, whose matches are played in the forum. */
  characterSchema.extend({ type: z.literal("add") }),
  characterSchema.extend({ type: z.literal("set-character"), entrant }),
  z.strictObject({ type: z.literal("admit"), entrants: entrants.min(1) }),
  z.strictObject({ type: z.literal("remove"), entrant }),
  /** Everyone admitted, the top seed first. */
  z.strictObject({ type: z.literal("seed"), order: entrants }),
  z.strictObject({ type: z.literal("draw-lots") }),
  z.strictObject({ type: z.literal("start") }),

  z.strictObject({ type: z.literal("withdraw"), entrant }),
  /** `by` has signed up and is waiting. They take over the entrant's place, with its results. */
  z.strictObject({ type: z.literal("substitute"), entrant, by: entrant }),
  /** For a private link that is lost or has got out. `token` takes the old one's place, in rooms too. The organiser is 0. */
  z.strictObject({ type: z.literal("reissue"), entrant, token }),
  roundSchema.extend({ type: z.literal("set-deadline"), at: timeSchema.nullable() }),
  /** Enters a result, or corrects one. A `no-show` needs its round's deadline to have passed. */
  z.strictObject({
    type: z.literal("result"),
    match,
    score: scoreSchema,
    cause: z.enum(["forum", "no-show", "ruling"]),
    address: addressSchema.optional(),
    note,
    seen,
  }),
  /** Voids a match, and has it played afresh. */
  z.strictObject({ type: z.literal("replay"), match, note, seen }),
  z.strictObject({ type: z.literal("delete") }),
]);

export type EventAction = z.output<typeof eventActionSchema>;
export type EventActionOf<Type extends EventAction["type"]> = Extract<EventAction, { type: Type }>;
/** What the organiser says of a match. */
export type Verdict = EventActionOf<"result" | "replay">;

export const createEventRequestSchema = z.strictObject({ id, terms: eventTermsSchema });
/** `value` goes into the dice that draw lots and decide draws. An organiser who enters gives their own token as `organiser`. */
export const signUpRequestSchema = characterSchema.extend({ id, value: diceValueSchema, organiser: token.optional() });
export const eventActRequestSchema = z.strictObject({ id, action: eventActionSchema });

export type CreateEventRequest = z.output<typeof createEventRequestSchema>;
export type SignUpRequest = z.output<typeof signUpRequestSchema>;
export type EventActRequest = z.output<typeof eventActRequestSchema>;
