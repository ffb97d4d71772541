import * as z from "zod";
import { lookSchema } from "../match/look.ts";
import { ruleValue, termsSchema } from "../room/terms.ts";
import { oneLine, prose } from "../rules/names.ts";
import type { Game } from "../rules/rule-set.ts";
import { MAX_ADDRESS_LENGTH, MAX_DESCRIPTION_LENGTH, MAX_ENTRANTS, MAX_EVENT_NAME_LENGTH } from "./limits.ts";

const thirdPlace = z.boolean().default(false);

export const formatSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("knockout"), thirdPlace }),
  z.strictObject({ type: z.literal("round-robin") }),
  /** The best `advance` of each group go on to a knockout. */
  z.strictObject({
    type: z.literal("groups"),
    groups: z
      .int()
      .min(1)
      .max(MAX_ENTRANTS / 2),
    advance: z
      .int()
      .min(1)
      .max(MAX_ENTRANTS / 2),
    thirdPlace,
  }),
]);
export type Format = z.output<typeof formatSchema>;

const points = z.int().min(0).max(99);

export const eventNameSchema = oneLine(MAX_EVENT_NAME_LENGTH).min(1);
export const descriptionSchema = prose(MAX_DESCRIPTION_LENGTH);

/** What entrants sign up to. Only the name and the description can change. */
export const eventTermsSchema = z.strictObject({
  name: eventNameSchema,
  description: descriptionSchema.default(""),
  rules: z.string().max(40),
  /** The terms of every match. Its settings have two stand-in fighters, whose HP or side each entrant takes. */
  match: termsSchema,
  format: formatSchema,
  /** What a draw leads to in a knockout. */
  draw: z.enum(["rematch", "roll"]).default("rematch"),
  /** In a league. A walkover is a win, and gives the absent side nothing. */
  points: z.strictObject({ win: points, draw: points, loss: points }).default({ win: 3, draw: 1, loss: 0 }),
  /** Whether matches get rooms. The organiser can enter any match's result either way. */
  venue: z.enum(["rooms", "forum"]).default("rooms"),
  admission: z.enum(["approval", "open"]).default("approval"),
  capacity: z.int().min(2).max(MAX_ENTRANTS).default(MAX_ENTRANTS),
});
export type EventTerms = z.output<typeof eventTermsSchema>;

/** A character as an event holds one. Further portraits can be added in each room. */
export const characterSchema = z.strictObject({
  fighter: ruleValue<Game["settings"]["fighters"][number]>("One element of the settings' `fighters`."),
  look: lookSchema.omit({ portraits: true }).optional(),
});
export type Character = z.output<typeof characterSchema>;

/** A thread's address, or a companion link. */
export const addressSchema = oneLine(MAX_ADDRESS_LENGTH)
  .regex(/^https?:\/\/\S+$/i, "web-address")
  .pipe(z.url({ protocol: /^https?$/ }));

/** Who won a match: the first or second of its entrants, or `neither`, where both were absent. */
export const scoreSchema = z.enum(["first", "second", "draw", "neither"]);
export type Score = z.output<typeof scoreSchema>;
