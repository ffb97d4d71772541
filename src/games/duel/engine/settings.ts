import * as z from "zod";
import { haveDistinctNames, nameSchema, oneLine } from "../../../rules/names.ts";

export const MAX_HP = 999;
export const MAX_NOTES = 30;
export const MAX_NOTE_LENGTH = 300;

/** The opening ability is locked for this many turns, whatever the lock after a change. */
export const OPENING_LOCK = 2;

const amount = z.int().min(1).max(MAX_HP);
/** Null is no limit, and 0 takes the rule out. */
const usesEach = z.int().min(0).max(99).nullable().default(null);
const fighter = z.strictObject({ name: nameSchema, hp: amount.default(35) });

export const duelSettingsSchema = z.strictObject({
  fighters: z.tuple([fighter, fighter]).refine(haveDistinctNames, "distinct-names"),
  /** Turns that a changed ability is locked for, that turn included. Null allows no changes. */
  abilityLock: z.int().min(1).max(99).nullable().default(3),
  healAmount: amount.default(5),
  criticalHealAmount: amount.default(10),
  healLimit: usesEach,
  survivalLimit: usesEach,
  criticals: z.boolean().default(true),
  hitThreshold: z.int().min(1).max(10).default(5),
  turnCap: z.int().min(1).max(999).nullable().default(null),
  /** House rules in free text, which the players apply by adjustments. */
  notes: z.array(oneLine(MAX_NOTE_LENGTH).min(1)).max(MAX_NOTES).default([]),
});

export type DuelSetup = z.input<typeof duelSettingsSchema>;
export type DuelSettings = z.output<typeof duelSettingsSchema>;

/** The rule text's own values. */
export const STANDARD_DUEL: DuelSettings = duelSettingsSchema.parse({ fighters: [{ name: "A" }, { name: "B" }] });
