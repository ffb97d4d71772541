import { type Field, type FieldInput, fieldSchema, wall } from "./field.ts";

export const FIELD_IDS = ["standard", "blood", "indoor", "sea", "defense", "storm", "jungle"] as const;
export type FieldId = (typeof FIELD_IDS)[number];

const field = (data: FieldInput): Field => fieldSchema.parse(data);

/** The built-in fields, in the form that a custom one takes. */
export const FIELDS: Readonly<Record<FieldId, Field>> = {
  // 標準
  standard: field({ rows: 10, columns: 10 }),
  // 血戦場
  blood: field({ rows: 1, columns: 1, effects: ["no-equipment", "no-skills"] }),
  // 屋内戦
  indoor: field({
    rows: 5,
    columns: 5,
    walls: [
      wall("B1", "B2"),
      wall("B2", "B3"),
      wall("B1", "C1"),
      wall("B3", "C3"),
      wall("C0", "D0"),
      wall("C2", "D2"),
      wall("C4", "D4"),
    ],
  }),
  // 洋上戦
  sea: field({ rows: 6, columns: 6, altitude: { min: -4, max: 4 }, effects: ["water-drag", "drowning"] }),
  // 防衛戦
  defense: field({ rows: 5, columns: 5, effects: ["objective"] }),
  // 大嵐戦
  storm: field({ rows: 10, columns: 10, altitude: { min: 0, max: 4 }, effects: ["closing-zone", "downdraft"] }),
  // 密林戦
  jungle: field({ rows: 10, columns: 10, effects: ["undergrowth", "ambush", "woodcraft"] }),
};
