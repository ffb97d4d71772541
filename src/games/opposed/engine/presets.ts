import { type OpposedSettings, type OpposedSetup, opposedSettingsSchema } from "./settings.ts";

type Shape = Omit<OpposedSetup, "fighters" | "start"> & { readonly hp: number };

/** Shapes that clubs' rules take. None is any one club's rule. */
export const SHAPES = {
  basic: { hp: 5 },
  "red-blue": { hp: 5, dice: "red-blue", contest: "low", tie: "reroll", turnCap: 7 },
  low: {
    hp: 5,
    initiative: "low",
    contest: "low",
    bands: [
      { roll: "attack", from: 1, to: 5, damage: 1 },
      { roll: "defense", from: 1, to: 5, heal: 1 },
      { roll: "attack", from: 96, to: 100, result: "failure" },
      { roll: "defense", from: 96, to: 100, damage: 1 },
    ],
  },
  counter: {
    hp: 10,
    doubleZero: 0,
    tie: "attacker",
    damage: 2,
    bands: [
      { roll: "attack", from: 90, to: 99, damage: 1 },
      { roll: "attack", from: 99, to: 99, damage: 1 },
      { roll: "defense", from: 90, to: 99, counter: 1 },
      { roll: "defense", from: 0, to: 10, damage: 1 },
    ],
    revival: { from: 60, to: 99 },
  },
  "damage-roll": { hp: 200, damage: "roll" },
  margin: { hp: 300, damage: "margin", doubles: "twice" },
  "free-for-all": { hp: 200, defense: false, damage: "attack", doubles: "twice", order: "reversing" },
} as const satisfies Record<string, Readonly<Omit<Shape, "bands">> & { readonly bands?: Readonly<Shape["bands"]> }>;

export type ShapeId = keyof typeof SHAPES;
export const SHAPE_IDS = Object.keys(SHAPES) as ShapeId[];

export function settingsOfShape(id: ShapeId, names: readonly string[]): OpposedSettings {
  const { hp, ...rules } = SHAPES[id];
  return opposedSettingsSchema.parse({ ...rules, fighters: names.map((name) => ({ name, hp })) });
}
