import * as z from "zod";
import { haveDistinctNames, MAX_NAME_LENGTH, nameSchema, oneLine } from "../../../../rules/names.ts";
import { byHandSchema, rangeSchema, skillSchema, traitsSchema } from "./skill.ts";
import { modifiersSchema, statsSchema } from "./stats.ts";
import { NAMED_TRAITS, type Trait } from "./traits.ts";

export const SOURCE_KINDS = [
  "equipment", // 装備
  "passive", // パッシブ
  "racial", // 種族
  "non-combat", // 非戦
  "trait", // 特性
] as const;
export type SourceKind = (typeof SOURCE_KINDS)[number];

export const MAX_SKILLS = 60;
export const MAX_SOURCES = 60;
export const MAX_LINK_LENGTH = 500;

/** One line of a sheet that says where effects come from. */
const sourceSchema = z.strictObject({
  kind: z.enum(SOURCE_KINDS),
  /** Empty where the line names nothing, as on a 特性 line. */
  name: oneLine(MAX_NAME_LENGTH).default(""),
  /** Already in the sheet's totals. */
  modifiers: modifiersSchema.default({}),
  traits: traitsSchema,
  byHand: byHandSchema,
});

export const sheetSchema = z.strictObject({
  name: nameSchema,
  /** Stands in for the name in the threads' titles. */
  nickname: nameSchema.optional(),
  /** A link that stands in for the written sheet in the opening post. */
  screenshot: oneLine(MAX_LINK_LENGTH)
    .pipe(z.url({ protocol: /^https?$/ }))
    .optional(),
  stats: statsSchema,
  /** 通常レンジ */
  normalRange: rangeSchema.default(0),
  /** The sheet has no 通常レンジ line, and takes the range from its equipment. */
  rangeFromEquipment: z.literal(true).optional(),
  skills: z.array(skillSchema).max(MAX_SKILLS).refine(haveDistinctNames, "distinct-names").default([]),
  sources: z.array(sourceSchema).max(MAX_SOURCES).default([]),
  /** The sheet says `装備: なし`. */
  unequipped: z.boolean().default(false),
});

export type Source = z.output<typeof sourceSchema>;
export type Sheet = z.output<typeof sheetSchema>;
export type SheetInput = z.input<typeof sheetSchema>;

/** On these lines only numbers count, and the traits that the house rule names. */
export const isNumbersOnly = ({ kind }: Source): boolean => kind === "racial" || kind === "non-combat";

export const worksFrom = (source: Source, trait: Trait): boolean =>
  !isNumbersOnly(source) || "amount" in trait || NAMED_TRAITS.some((named) => named === trait.id);
