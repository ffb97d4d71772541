import * as z from "zod";
import { oneLine } from "../../../rules/names.ts";
import { MAX_HP } from "./house-rules.ts";
import { ABILITIES } from "./roll.ts";

export const ACTIONS = ["attack", "heal"] as const;
export type Action = (typeof ACTIONS)[number];

export const MAX_CODE_LENGTH = 80;

const ability = z.enum(ABILITIES);

export const duelCommandSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("ability"), ability }),
  z.strictObject({
    type: z.enum(ACTIONS),
    /** Changes to this ability first. */
    ability: ability.optional(),
    /** The ユーベルコード's name. It changes no roll. */
    code: oneLine(MAX_CODE_LENGTH).min(1).optional(),
  }),
]);

export type DuelCommand = z.output<typeof duelCommandSchema>;
export type ActionCommand = Extract<DuelCommand, { type: Action }>;

/** HP, and the damage and healing that are due to a fighter when this turn ends. */
export const ADJUSTABLE_AMOUNTS = ["hp", "damage", "healing"] as const;

const fighter = z.int().min(0).max(1);

export const duelAdjustmentSchema = z.discriminatedUnion("field", [
  z.strictObject({ fighter, field: z.enum(ADJUSTABLE_AMOUNTS), value: z.int().min(0).max(MAX_HP) }),
  z.strictObject({ fighter, field: z.literal("ability"), value: ability }),
]);

export type DuelAdjustment = z.output<typeof duelAdjustmentSchema>;
