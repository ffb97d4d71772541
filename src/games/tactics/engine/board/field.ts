import * as z from "zod";
import { nameSchema } from "../../../../rules/names.ts";
import { MAX_ALTITUDE, MAX_COLUMNS, MAX_ROWS, parseCell, type Square, squareSchema } from "./cell.ts";

export const EFFECT_IDS = [
  "no-equipment", // 血戦場: 装備無効
  "no-skills", // 血戦場: スキル禁止
  "water-drag", // 洋上戦: penalties at altitude 0 and below
  "drowning", // 洋上戦: damage under water
  "objective", // 防衛戦: the ターゲット
  "closing-zone", // 大嵐戦: the damage zone
  "downdraft", // 大嵐戦: drops and falls
  "undergrowth", // 密林戦: 命中 and CT by range
  "ambush", // 密林戦: 攻撃集中 and 全力攻撃 tripled
  "woodcraft", // 密林戦: bonuses for three traits
] as const;
export type EffectId = (typeof EFFECT_IDS)[number];

/** Everyone starts at altitude 0, so the range includes it. */
export const altitudeSchema = z.strictObject({
  min: z.int().min(-MAX_ALTITUDE).max(0),
  max: z.int().min(0).max(MAX_ALTITUDE),
});

/** It stands between two neighbouring squares, at every altitude. */
const wallSchema = z
  .tuple([squareSchema, squareSchema])
  .refine(([one, other]) => Math.abs(one.row - other.row) + Math.abs(one.column - other.column) === 1, "wall-between");

export const fieldSchema = z
  .strictObject({
    name: nameSchema.optional(),
    rows: z.int().min(1).max(MAX_ROWS),
    columns: z.int().min(1).max(MAX_COLUMNS),
    altitude: altitudeSchema.default({ min: 0, max: 0 }),
    walls: z
      .array(wallSchema)
      .max(2 * MAX_ROWS * MAX_COLUMNS)
      .default([]),
    effects: z.array(z.enum(EFFECT_IDS)).max(EFFECT_IDS.length).default([]),
  })
  .refine(({ rows, columns, walls }) => walls.flat().every(({ row, column }) => row < rows && column < columns), {
    error: "wall-on-field",
    path: ["walls"],
  });

export type Field = z.output<typeof fieldSchema>;
export type FieldInput = z.input<typeof fieldSchema>;
export type Wall = z.output<typeof wallSchema>;

function square(text: string): Square {
  const cell = parseCell(text);
  if (!cell) throw new Error(`${text} is no cell.`);
  return { row: cell.row, column: cell.column };
}

/** For walls written in code. */
export const wall = (one: string, other: string): Wall => [square(one), square(other)];
