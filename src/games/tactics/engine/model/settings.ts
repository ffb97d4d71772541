import * as z from "zod";
import { haveDistinctNames, nameKey, nameSchema } from "../../../../rules/names.ts";
import { shapeOf } from "../../../../rules/setting.ts";
import { altitudeSchema, type Field, fieldSchema } from "../board/field.ts";
import { FIELD_IDS, FIELDS, type FieldId } from "../board/fields.ts";
import { sheetSchema } from "../sheet/sheet.ts";
import { dictionarySchema } from "../words/dictionary.ts";
import { CAP_RULES, FREE_RULES, HOUSE_RULES } from "./house-rules.ts";
import { profileChoiceSchema } from "./profile.ts";
import { tacticsStartSchema } from "./start.ts";

export const MIN_FIGHTERS = 2;
export const MAX_FIGHTERS = 12;

/** The two sides of a field with an objective. */
export const DESTROYERS = "破壊者";
export const GUARDIANS = "守護者";

/** A fighter with no 陣営 is a side of their own. */
const entrantSchema = sheetSchema.extend({ side: nameSchema.nullable().default(null) });
export type Entrant = z.output<typeof entrantSchema>;

type Sided = readonly { readonly side: string | null }[];

/** A side number for each fighter, counted from 0 in order of appearance. */
export function sideNumbers(fighters: Sided): number[] {
  const keys = fighters.map(({ side }, id) => (side === null ? id : nameKey(side)));
  const distinct = [...new Set(keys)];
  return keys.map((key) => distinct.indexOf(key));
}

const fieldData = (field: FieldId | Field): Field => (typeof field === "string" ? FIELDS[field] : field);
const takeRoles = (fighters: Sided) => fighters.every(({ side }) => side === DESTROYERS || side === GUARDIANS);

export const tacticsSettingsSchema = z
  .strictObject({
    fighters: z
      .array(entrantSchema)
      .min(MIN_FIGHTERS)
      .max(MAX_FIGHTERS)
      .refine(haveDistinctNames, "distinct-names")
      .refine((fighters) => fighters.length < MIN_FIGHTERS || sideNumbers(fighters).includes(1), "two-sides"),
    field: z.union([z.enum(FIELD_IDS), fieldSchema]).default("standard"),
    /** 高度: replaces the field's own range. */
    altitude: altitudeSchema.nullable().default(null),
    ...shapeOf(HOUSE_RULES),
    /** 上限時の判定 */
    capResult: CAP_RULES.capResult.schema.unwrap().optional(),
    /** 追加用語. This and the dictionary have no default, so that settings stored without them stay as they were. */
    laterWords: z.boolean().optional(),
    /** 用語 and 独自BS */
    dictionary: dictionarySchema.optional(),
    profile: profileChoiceSchema.prefault({}),
    ...shapeOf(FREE_RULES),
    start: tacticsStartSchema,
  })
  .refine(({ field, fighters }) => !fieldData(field).effects.includes("objective") || takeRoles(fighters), {
    error: "objective-sides",
    path: ["fighters"],
  });

export type TacticsSetup = z.input<typeof tacticsSettingsSchema>;
export type TacticsSettings = z.output<typeof tacticsSettingsSchema>;

/** The field that a match is played on. */
export function fieldOf({ field, altitude }: Pick<TacticsSettings, "field" | "altitude">): Field {
  return altitude ? { ...fieldData(field), altitude } : fieldData(field);
}
