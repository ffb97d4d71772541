import * as z from "zod";
import { haveDistinctNames, nameSchema } from "../../../rules/names.ts";
import { shapeOf } from "../../../rules/setting.ts";
import { startCheck } from "../../../rules/start.ts";
import {
  bandSchema,
  because,
  damageSchema,
  HOUSE_RULES,
  MAX_BANDS,
  MAX_FIGHTERS,
  MAX_HP,
  MIN_FIGHTERS,
  rangeSchema,
} from "./house-rules.ts";
import { opposedStartFaults, opposedStartSchema } from "./start.ts";

export const DEFAULT_HP = 5;

const fighter = z.strictObject({ name: nameSchema, hp: z.int().min(1).max(MAX_HP).default(DEFAULT_HP) });

/** 差 needs a defence roll. */
export const lacksMargin = ({ damage, defense }: { readonly damage?: unknown; readonly defense?: boolean }): boolean =>
  damage === "margin" && defense === false;

export const NO_MARGIN = because(
  "margin-needs-defense",
  "ダメージを「差」にするには、防御のダイスが必要です。「防御: なし」とは一緒に使えません。",
  'Damage by the margin needs a defence roll, so it cannot go with "Defense: off".',
);

export const opposedSettingsSchema = z
  .strictObject({
    fighters: z.array(fighter).min(MIN_FIGHTERS).max(MAX_FIGHTERS).refine(haveDistinctNames, "distinct-names"),
    ...shapeOf(HOUSE_RULES),
    damage: damageSchema,
    bands: z.array(bandSchema).max(MAX_BANDS).default([]),
    /** The rolls that leave a fallen fighter HP 1. */
    revival: rangeSchema.nullable().default(null),
    start: opposedStartSchema,
  })
  .refine((settings) => !lacksMargin(settings), { ...NO_MARGIN, path: ["damage"] })
  .check((payload) => startCheck<typeof payload.value>(opposedStartFaults)(payload));

export type OpposedSetup = z.input<typeof opposedSettingsSchema>;
export type OpposedSettings = z.output<typeof opposedSettingsSchema>;
