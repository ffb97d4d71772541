import * as z from "zod";
import { lookSchema, portraitChoiceSchema } from "../match/look.ts";
import type { Patch } from "../match/patch.ts";
import type { Move } from "../match/record.ts";
import type { Game } from "../rules/rule-set.ts";
import { botSchema, countSchema, diceValueSchema, proposalSchema, seatSchema, THREADS } from "./actions.ts";
import { ruleValue, termsSchema, timeSchema } from "./terms.ts";

/** The version of a room's entries, in the store, on the wire and in exports. */
export const ROOM_FORMAT = 1;

const seat = seatSchema;
const hex = z.string().regex(/^[0-9a-f]{64}$/);
const events = z.array(ruleValue<Game["event"]>("An event of the room's rule set.")).readonly();
const fact = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

/** The event whose match a room is. `organiserSeats` are those of the entrants that its organiser plays. */
export const eventLinkSchema = z.object({
  id: z.string(),
  name: z.string(),
  match: countSchema,
  organiserSeats: z.array(seat).optional(),
});

export type EventLink = z.output<typeof eventLinkSchema>;

export const deletionOf = (event: EventLink | null | undefined): Fact => ({
  type: "deleted",
  ...(event && { event: { id: event.id, match: event.match } }),
});

const factSchema = z.discriminatedUnion("type", [
  fact("created", {
    format: countSchema,
    room: z.string(),
    rules: z.string(),
    terms: termsSchema,
    rematchOf: z.string().nullable(),
  }),
  /** `seats` gives each fighter's earlier seat. `seat` is set when only that seat's fighter changed. */
  fact("terms-set", {
    terms: termsSchema,
    seats: z.array(seat.nullable()),
    seat: seat.nullable(),
    /** These fighters keep their sheets, and `terms` holds only their names and shared fields. */
    unchanged: z.array(seat).optional(),
    /** Changes nothing: it gives the terms whole before the start, if the last fact left sheets out. */
    restated: z.literal(true).optional(),
    /** Under locked terms, someone has come, or the organiser has started with those who did. */
    keepsAcceptance: z.literal(true).optional(),
  }),
  fact("look-set", { seat, look: lookSchema }),
  fact("bot-set", { seat, bot: botSchema.nullable() }),
  fact("accepted", {}),

  fact("invited", { seat, serial: countSchema }),
  fact("joined", { seat, player: countSchema }),
  fact("left", { seat }),
  fact("retired", { seat }),

  fact("started", {
    version: countSchema.min(1),
    opening: z.object({ state: ruleValue<object>("The opening state, without its settings."), events }),
  }),
  /** One entry of the match's record. `roll` numbers the server's rolls, so dice without it were typed in. */
  fact("moved", {
    move: ruleValue<Move>("A command, roll, adjustment, concession, draw, rewind or upgrade."),
    events,
    patch: z.array(ruleValue<Patch[number]>("An RFC 6902 operation on the state.")),
    roll: countSchema.optional(),
  }),

  fact("offered", { proposal: proposalSchema, post: z.string().optional(), portrait: portraitChoiceSchema }),
  fact("agreed", {}),
  fact("offer-closed", { outcome: z.enum(["accepted", "declined", "withdrawn", "lapsed"]) }),

  /** `author` stands in for the entry's `by` where the post waited on an offer. */
  fact("posted", {
    thread: z.enum(THREADS),
    seat: seat.nullable(),
    name: z.string().nullable(),
    text: z.string(),
    portrait: portraitChoiceSchema,
    author: countSchema.optional(),
  }),
  fact("corrected", { post: countSchema, text: z.string() }),
  fact("spectators-set", { open: z.boolean() }),

  fact("committed", { hash: hex, cause: z.enum(["created", "resumed", "restored"]) }),
  fact("contributed", { value: diceValueSchema }),
  fact("revealed", { secret: hex }),

  fact("organised", { player: countSchema, locked: z.boolean(), event: eventLinkSchema.nullable() }),
  fact("terms-locked", { locked: z.boolean() }),
  /** `serial` names the link that works, and is null while none does. */
  fact("recruiting", { serial: countSchema.nullable() }),
  /** The concessions or the draw that carry it out follow. */
  fact("ruled", { winner: seat.nullable(), reason: z.string() }),
  /** Its event no longer counts the match, and play stops. */
  fact("called-off", {}),

  fact("rematch", { room: z.string() }),
  /** It is all that is left of a room, so it names the event that has to be told. */
  fact("deleted", { event: eventLinkSchema.pick({ id: true, match: true }).optional() }),
]);

export type Fact = z.output<typeof factSchema>;
export type FactOf<Type extends Fact["type"]> = Extract<Fact, { type: Type }>;

/** One accepted action, with all that followed from it. Anyone who knows the room's id may read it. */
export const roomEntrySchema = z.object({
  /** From 0, with no gaps. */
  number: countSchema,
  at: timeSchema,
  /** The player who acted: null for a spectator, a bot or the server. */
  by: countSchema.nullable(),
  facts: z.array(factSchema),
  /** The seats that the room then waits for. */
  awaited: z.array(seat),
});

export type RoomEntry = z.output<typeof roomEntrySchema>;

export const roomExportSchema = z.object({
  type: z.literal("mogisen-room"),
  format: z.literal(ROOM_FORMAT),
  entries: z.array(roomEntrySchema).min(1),
});

export type RoomExport = z.output<typeof roomExportSchema>;
