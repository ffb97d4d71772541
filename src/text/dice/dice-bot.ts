import type { Dice, DiceShape } from "../../dice/dice.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import { excerpt, type Problem } from "../problem.ts";
import { badDice, inRolls, isRedAndBlue, sidesOf } from "./faces.ts";

// BCDice writes "(expression) > dice > total > verdict". Its older versions have → for >.
const ANNOUNCED = /\(((?:[^()]|\([^()]*\))*)\)[^()>→]*[>→]/g;
const TERM = /(\d*)([db])(\d+)/g;
const COMPARISON = /[<>=].*/;

interface BotRoll {
  /** Where its opening bracket stands. */
  readonly at: number;
  readonly expression: string;
  /** What stands between the first arrow and the second. */
  readonly shown: string;
}

/** Every roll that a dice bot announces in some folded text. */
export function findBotRolls(text: string): BotRoll[] {
  const found = [...text.matchAll(ANNOUNCED)].filter(([, expression = ""]) => /\d[db]\d|^d\d/.test(expression));
  return found.map(({ 0: whole, 1: expression = "", index }, nth) => {
    const [shown = ""] = text.slice(index + whole.length, found[nth + 1]?.index).split(/[>→]/, 1);
    return { at: index, expression, shown: shown.trim() };
  });
}

const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number);

function facesOf({ expression, shown }: BotRoll, shape: DiceShape): Result<number[], Problem> {
  const rolled = expression.replace(COMPARISON, "").trim();
  const terms = [...rolled.matchAll(TERM)];
  const count = terms.reduce((sum, [, dice]) => sum + Number(dice || 1), 0);
  const allHave = (sides: number) => terms.every((term) => Number(term[3]) === sides);
  const asPair = isRedAndBlue(shape) && count === 1 && allHave(100);
  if (!asPair && !allHave(sidesOf(shape))) return refuse(otherDice(rolled, shape));

  const isUnmodified = terms.length === 1 && terms[0]?.[0] === rolled;
  const isListed = terms.every((term) => term[2] === "b") || (isUnmodified && count === 1);
  const bracketed = shown.match(/\[[\d, ]*\]/g)?.join();
  if (!bracketed && !isListed) return refuse(sumOnly(rolled, shape));
  const faces = numbersIn(bracketed ?? /^\d+(?: ?, ?\d+)*/.exec(shown)?.[0] ?? "");
  const [number = 0] = faces;
  if (faces.length !== count || (asPair && number > 100)) return refuse(misfit(rolled, shown));
  return accept(asPair ? [Math.floor(number / 10) % 10, number % 10] : faces);
}

/** The dice themselves, never a total. */
export function readBotRolls(rolls: readonly BotRoll[], shape: DiceShape): Result<Dice[], Problem> {
  const faces: number[] = [];
  for (const roll of rolls) {
    const read = facesOf(roll, shape);
    if (!read.ok) return read;
    if (!inRolls(read.value, { ...shape, count: 1 })) return refuse(misfit(roll.expression, roll.shown));
    faces.push(...read.value);
  }
  const whole = inRolls(faces, shape);
  return whole ? accept(whole) : refuse(otherDice(rolls.map(({ expression }) => expression).join("+"), shape));
}

const named = (expression: string) => excerpt(expression.toUpperCase());
const wanted = (shape: DiceShape) => `${shape.count}D${sidesOf(shape)}`;

const otherDice = (expression: string, shape: DiceShape) =>
  badDice(
    `${named(expression)}の出目は使えません。ここで振るのは${wanted(shape)}です。`,
    `${named(expression)} is the wrong dice. This roll is ${wanted(shape)}.`,
  );

function sumOnly(expression: string, shape: DiceShape): Problem {
  const example = isRedAndBlue(shape) ? "9[7,2]" : "64[64]+20";
  return badDice(
    `${named(expression)}の合計だけでは、ダイスの目がわかりません。「${example}」のような内訳まで貼り付けてください。`,
    `This is only the total of ${named(expression)}. Paste the line with its dice, such as "${example}".`,
  );
}

const misfit = (expression: string, shown: string) =>
  badDice(
    `「${excerpt(shown)}」は${named(expression)}の出目として読めません。行を最後まで貼り付けてください。`,
    `"${excerpt(shown)}" is not a result of ${named(expression)}. Paste the whole line.`,
  );
