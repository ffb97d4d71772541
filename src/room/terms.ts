import * as z from "zod";
import { prose } from "../rules/names.ts";
import type { Game } from "../rules/rule-set.ts";
import { MAX_ABSENCE_HOURS, MAX_STAGE_LENGTH } from "./limits.ts";

/** Milliseconds since 1970, UTC. */
export const timeSchema = z.int().min(0).max(8e15);

/** A value that only the room's rule set can check. */
export const ruleValue = <Value>(description: string) =>
  z.looseObject({}).meta({ description }) as z.ZodType as z.ZodType<Value, Value>;

/** What every player accepts before the start. */
export const termsSchema = z.strictObject({
  settings: ruleValue<Game["settings"]>("The rule set's settings. Seat n plays `fighters[n]`."),
  /** The match starts once everyone has accepted, and not before this time. */
  startsAt: timeSchema.nullable().default(null),
  /** 舞台 */
  stage: prose(MAX_STAGE_LENGTH).default(""),
  dice: z.enum(["server", "typed"]).default("server"),
  odds: z.boolean().default(true),
  hints: z.boolean().default(false),
  /** How long a seat may keep the room waiting before the others can reissue or retire it. */
  absenceHours: z.int().min(1).max(MAX_ABSENCE_HOURS).default(72),
});

export type Terms = z.output<typeof termsSchema>;

/** The fields of a fighter that are terms between the players, and so not its own player's alone to set. */
export const SHARED_FIGHTER_FIELDS: readonly string[] = ["side", "hp"];
