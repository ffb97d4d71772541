import * as z from "zod";
import { countSchema, diceValueSchema } from "../room/actions.ts";
import { timeSchema } from "../room/terms.ts";
import { roundSchema } from "./actions.ts";
import { planSchema } from "./plan.ts";
import { addressSchema, characterSchema, eventTermsSchema, scoreSchema } from "./terms.ts";

/** The version of an event's entries, in the store, on the wire, in browsers and in exports. */
export const EVENT_FORMAT = 1;

const entrant = countSchema;
const match = countSchema;
const pair = z.tuple([countSchema, countSchema]);
const hex = z.string().regex(/^[0-9a-f]{64}$/);
const fact = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

export const resultSchema = z.object({
  score: scoreSchema,
  /** Only a result that was `played` comes from the match's room, and follows it. */
  cause: z.enum(["played", "forum", "no-show", "ruling", "withdrawal"]),
  /** The organiser ended it in its room. `note` has the reason. */
  ruled: z.literal(true).optional(),
  address: addressSchema.optional(),
  note: z.string().optional(),
});
export type MatchResult = z.output<typeof resultSchema>;

const factSchema = z.discriminatedUnion("type", [
  fact("created", { format: countSchema, event: z.string(), terms: eventTermsSchema }),
  fact("edited", { name: z.string(), description: z.string() }),
  /** `serial` names the link that works, and is null while none does. */
  fact("sign-up-set", { serial: countSchema.nullable() }),
  /** `value` is null for an entrant whom the organiser added. With `organises`, the entrant is the organiser's own. */
  fact("signed-up", {
    entrant,
    character: characterSchema,
    value: diceValueSchema.nullable(),
    organises: z.literal(true).optional(),
  }),
  fact("character-set", { entrant, character: characterSchema }),
  fact("admitted", { entrant }),
  fact("removed", { entrant }),
  /** With `secret`, the order was drawn by lot. */
  fact("seeded", { order: z.array(entrant), secret: hex.optional() }),
  fact("committed", { hash: hex }),
  fact("started", { plan: planSchema }),

  fact("opened", { match, pairing: countSchema, seeds: pair, entrants: pair, room: z.string().nullable() }),
  fact("begun", { match }),
  fact("room-deleted", { match }),
  /** `seen` is the length of the room's log that it was read from. A null result takes one back. */
  fact("decided", { match, result: resultSchema.nullable(), seen: countSchema.optional() }),
  /** The room's result has changed, too late for the bracket. Null if it has none now. */
  fact("diverged", { match, score: scoreSchema.nullable(), seen: countSchema }),
  /** A drawn match's deciding rolls, the last pair being unequal. */
  fact("tie-broken", { match, rolls: z.array(pair), secret: hex }),
  fact("voided", { match, cause: z.enum(["replay", "substitute", "correction"]), note: z.string().optional() }),

  fact("withdrew", { entrant }),
  fact("substituted", { entrant, by: entrant }),
  /** Entrant 0 is the organiser. */
  fact("reissued", { entrant }),
  fact("deadline-set", { ...roundSchema.shape, at: timeSchema.nullable() }),
  fact("deleted", {}),
]);

export type EventFact = z.output<typeof factSchema>;
export type EventFactOf<Type extends EventFact["type"]> = Extract<EventFact, { type: Type }>;

/** One accepted action, with all that followed from it. Anyone who knows the event's id may read it. */
export const eventEntrySchema = z.object({
  number: countSchema,
  at: timeSchema,
  /** 0 for the organiser, an entrant's own number, or null for the server. */
  by: countSchema.nullable(),
  facts: z.array(factSchema),
});
export type EventEntry = z.output<typeof eventEntrySchema>;

export const eventExportSchema = z.object({
  type: z.literal("mogisen-event"),
  format: z.literal(EVENT_FORMAT),
  entries: z.array(eventEntrySchema).min(1),
});
export type EventExport = z.output<typeof eventExportSchema>;
