import type { Dice, DiceShape } from "../../dice/dice.ts";
import { type Bilingual, bilingual } from "../language.ts";
import { type Problem, problem } from "../problem.ts";

export const sidesOf = ({ min, max }: DiceShape): number => max - min + 1;

/** Two ten-sided dice: a red one, then a blue one. */
export const isRedAndBlue = (shape: DiceShape): boolean => shape.count === 2 && sidesOf(shape) === 10;

/** A d10's or d100's highest face and its 0 are the same face, which a rule set counts as one or the other. */
function faceIn(shape: DiceShape, shown: number): number {
  const sides = sidesOf(shape);
  const hasZero = sides === 10 || sides === 100;
  return hasZero && (shown === 0 || shown === sides) ? shape.min * sides : shown;
}

/** Undefined unless the faces make whole rolls of this shape. */
export function inRolls(shown: readonly number[], shape: DiceShape): Dice[] | undefined {
  const faces = shown.map((face) => faceIn(shape, face));
  const fits = faces.every((face) => face >= shape.min && face <= shape.max);
  if (!fits || faces.length === 0 || faces.length % shape.count !== 0) return undefined;
  return Array.from({ length: faces.length / shape.count }, (_, roll) =>
    faces.slice(roll * shape.count, (roll + 1) * shape.count),
  );
}

/** What to type, as a sentence. */
export function whatToType(shape: DiceShape): Bilingual<string> {
  const { count, min, max } = shape;
  if (isRedAndBlue(shape)) {
    return bilingual(
      "赤・青の順に、0〜9（0は10も可）を2つ入れてください。赤7・青2なら「72」です。",
      'Enter red then blue, each 0 to 9 (or 10 for 0): "72" is red 7, blue 2.',
    );
  }
  if (count === 1 && sidesOf(shape) === 100) {
    return max === 100
      ? bilingual("1〜100（00は100）の数を入れてください。", "Enter a number from 1 to 100, with 00 for 100.")
      : bilingual("00〜99の数を入れてください。", "Enter a number from 00 to 99.");
  }
  return bilingual(`${min}〜${max}の数を${count}つ入れてください。`, `Enter ${count} × ${min} to ${max}.`);
}

export const badDice = (ja: string, en: string): Problem => problem("bad-dice", ja, en);
