import type { Dice } from "../../../../dice/dice.ts";
import { accept, type Result, refuse } from "../../../../rules/result.ts";
import { excerpt, type Problem, problem } from "../../../../text/problem.ts";
import type { TacticsSettings } from "../../engine/model/settings.ts";

type Reading = Pick<TacticsSettings, "doubleZero">;

function badDice(text: string, { doubleZero }: Reading): Problem {
  const faces = doubleZero === 100 ? ["1〜100（00は100）", "1 to 100, with 00 for 100"] : ["00〜99", "00 to 99"];
  return problem(
    "bad-dice",
    `出目「${excerpt(text)}」は使えません。${faces[0]}で書いてください。`,
    `Cannot use the dice "${excerpt(text)}". Expected ${faces[1]}.`,
  );
}

/** Numbers with anything between them, or a run of two-digit ones as a keypad gives. */
export function readDice(text: string, reading: Reading): Result<Dice[], Problem> {
  const numbers = /^[\d ,、/;・]*$/.test(text) ? (text.match(/\d+/g) ?? []) : [];
  const faces = numbers.flatMap((run) => (run.length > 2 && run.length % 2 === 0 ? (run.match(/../g) ?? []) : run));
  const highest = reading.doubleZero === 100 ? 100 : 99;
  if (faces.length === 0 || faces.some((face) => Number(face) > highest)) return refuse(badDice(text, reading));
  return accept(faces.map((face) => [Number(face) || reading.doubleZero]));
}

export function readDie(text: string, reading: Reading): Result<Dice, Problem> {
  const read = readDice(text, reading);
  if (!read.ok) return read;
  const [dice, extra] = read.value;
  return dice && !extra ? accept(dice) : refuse(badDice(text, reading));
}

export const writeDice = ([die = 0]: Dice): string => String(die % 100).padStart(2, "0");
