import type { Dice, DiceShape } from "../../dice/dice.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import { bilingual } from "../language.ts";
import { excerpt, type Problem } from "../problem.ts";
import type { Cursor } from "../script/cursor.ts";
import { findBotRolls, readBotRolls } from "./dice-bot.ts";
import { badDice, inRolls, isRedAndBlue, sidesOf, whatToType } from "./faces.ts";

const BRACKETS = /[[\]()【】〔〕]/g;
const CAPTION = /^(?:🎲|出目|ダイス|dice|roll)[ :=]*/u;
const NUMBERS = /^[\d ,、/;・]*$/;
const COLOURED = /^(赤|青|red|blue)[ :=]*(\d+)[ ,、/・]*(赤|青|red|blue)[ :=]*(\d+)$/;

// What a chat tool puts before a bot's line: the bot's or its game system's name, and the command as it was typed.
const BOT_NAME = /(?:[a-z][\w.]* ?: ?)?/.source;
const BOT_COMMAND = /(?:s?\d*[db]\d|ccb?\b)[^ (]*/.source;
const BOT_PREAMBLE = new RegExp(`^${BOT_NAME}(?:${BOT_COMMAND}(?: .*)?)?$`);

const isRed = (colour: string | undefined) => colour === "赤" || colour === "red";

const withoutTrimmings = (text: string): string => text.replace(BRACKETS, " ").trim().replace(CAPTION, "");

/** One digit a die. Only a list of separate faces can say 10; in a run, 10 is a 1 and a 0. */
function smallFaces(text: string, numbers: readonly string[], shape: DiceShape): readonly string[] {
  if (text === "100" && isRedAndBlue(shape)) return ["0", "0"];
  const isList = numbers.some(({ length }) => length === 1) || /^\d+[,、]\d+$/.test(text);
  const isAllTens = numbers.length === shape.count && numbers.every((number) => number === "10");
  return isList || isAllTens ? numbers : [...numbers.join("")];
}

/** Two digits a die, where a keypad has run them together. */
const largeFaces = (numbers: readonly string[]): string[] =>
  numbers.flatMap((run) => (run.length > 2 && run.length % 2 === 0 ? (run.match(/../g) ?? []) : run));

/** Two dice that stand for one of a hundred sides. With only a space between them, they are two rolls. */
function pairedFace(text: string): number[] | undefined {
  const [, first, one, second, other] = COLOURED.exec(text) ?? [];
  const coloured = isRed(first) ? [one, other] : [other, one];
  const pair = isRed(first) === isRed(second) ? /^(\d|10) ?[,、/・] ?(\d|10)$/.exec(text)?.slice(1) : coloured;
  const [tens, units] = pair?.map(Number) ?? [];
  return tens === undefined || units === undefined || Math.max(tens, units) > 10
    ? undefined
    : [(tens % 10) * 10 + (units % 10)];
}

function typedFaces(text: string, shape: DiceShape): number[] {
  const paired = shape.pairs && pairedFace(text);
  if (paired) return paired;
  const [, first, one, second, other] = (isRedAndBlue(shape) && COLOURED.exec(text)) || [];
  if (isRed(first) !== isRed(second)) return (isRed(first) ? [one, other] : [other, one]).map(Number);
  const numbers = (NUMBERS.test(text) && text.match(/\d+/g)) || [];
  if (sidesOf(shape) <= 10) return smallFaces(text, numbers, shape).map(Number);
  const faces = largeFaces(numbers).map(Number);
  // Where 00 counts as 0, a typed 100 means that the players expect otherwise.
  return faces.some((face) => face > shape.max) ? [] : faces;
}

/** Reads one or more rolls from folded text: numbers, dice named by colour, or a dice bot's lines. */
export function readDice(text: string, shape: DiceShape): Result<Dice[], Problem> {
  const announced = findBotRolls(text);
  if (announced.length > 0) return readBotRolls(announced, shape);
  const typed = withoutTrimmings(text);
  const rolls = inRolls(typedFaces(typed, shape), shape);
  return rolls ? accept(rolls) : refuse(unreadable(typed, shape));
}

export function readRoll(text: string, shape: DiceShape): Result<Dice, Problem> {
  const read = readDice(text, shape);
  if (!read.ok) return read;
  const [dice, extra] = read.value;
  return dice && !extra ? accept(dice) : refuse(severalRolls(text, read.value.length));
}

/** Whether folded text is dice and nothing else, be they right for the rule set or not. */
export function looksLikeDice(text: string): boolean {
  const typed = withoutTrimmings(text);
  const [bot] = findBotRolls(text);
  if (bot) return BOT_PREAMBLE.test(text.slice(0, bot.at));
  return COLOURED.test(typed) || (NUMBERS.test(typed) && /\d/.test(typed));
}

/** Whether a keypad's digits and gaps are one whole roll, which no further key could make another. */
export function isWholeRoll(keys: string, shape: DiceShape): boolean {
  if (!/^[\d ]+$/.test(keys) || !readRoll(keys, shape).ok) return false;
  const last = keys.slice(keys.lastIndexOf(" ") + 1);
  if (sidesOf(shape) > 10) return last.length !== 1 && (last !== "10" || shape.max < 100);
  const mayBeTen = keys.trim() === "10" ? shape.count > 1 : last === "1";
  return sidesOf(shape) < 10 || !mayBeTen;
}

/** A script takes no comment after the command, since it could hold an ability that would go unread. */
const BOT_LINE = new RegExp(`${BOT_NAME}(?:${BOT_COMMAND} ?)?\\(.*[>→].*`, "y");
const UNBRACKETED = /(?:赤|青|red|blue)[ :=]*\d.*|\d[\d ,、/・]*$|\d+(?![db]?\d)/y;

/** The dice that stand next on a script's line, as `readRoll` takes them. */
export function diceAt(cursor: Cursor, shape: DiceShape): string | undefined {
  const label = isRedAndBlue(shape) ? bilingual("[赤,青]", "[red,blue]") : bilingual("[出目]", "[die]");
  return cursor.pattern(BOT_LINE, label)?.[0] ?? cursor.bracketed(label) ?? cursor.pattern(UNBRACKETED, label)?.[0];
}

function unreadable(text: string, shape: DiceShape): Problem {
  const { ja, en } = whatToType(shape);
  if (text === "") return badDice(`出目がまだ入っていません。${ja}`, `No dice yet. ${en}`);
  if (isRedAndBlue(shape) && /^\d$/.test(text)) {
    return badDice(
      `出目が1桁です。${ja}1D100の${text}なら「0${text}」です。`,
      `That is only one digit. ${en} A d100's ${text} is "0${text}".`,
    );
  }
  const shown = excerpt(text);
  return /^\d*[db]\d+\S*$/.test(text)
    ? badDice(`「${shown}」には振った結果がありません。${ja}`, `"${shown}" has no result with it. ${en}`)
    : badDice(`出目「${shown}」が読み取れません。${ja}`, `Cannot read the dice "${shown}". ${en}`);
}

const severalRolls = (text: string, count: number) =>
  badDice(
    `「${excerpt(text)}」は${count}回分の出目です。ここには1回分だけ入れてください。`,
    `"${excerpt(text)}" is ${count} rolls, and only one roll goes here.`,
  );
