import { isLongerThan } from "../../rules/characters.ts";
import { Phrase } from "../../rules/phrase.ts";
import { accept, type Result } from "../../rules/result.ts";
import { type LineProblem, problem, refuseAt } from "../problem.ts";
import { isLongerBesideTag } from "./tag.ts";

const MAX_SCRIPT_LENGTH = 2_000_000;
export const MAX_LINE_LENGTH = 4_000;
export const MAX_LINES = 100_000;

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: Phrase;
  /** As it was typed, with any comment. */
  readonly source: string;
}

const COMMENT = /(?<!\\)[#＃].*/s;

export const withoutComment = (line: string): Phrase =>
  Phrase.of(line.replace(COMMENT, "").replace(/\\([#＃])/g, "$1"));

/** Keeps a `#` in a user's text from starting a comment. */
export const escapeComments = (line: string): string => line.replace(/[#＃]/g, "\\$&");

/** Every line, as messages number them. */
export const splitWritten = (text: string): string[] => text.split(/\r\n|[\n\r\u2028\u2029]/);

/** The lines that say something: no comments, and no blank ones. */
export function splitLines(text: string): Result<Line[], LineProblem> {
  if (isLongerBesideTag(text, MAX_SCRIPT_LENGTH))
    return refuseAt(1, tooLong("text-too-long", "全体", "text", MAX_SCRIPT_LENGTH));
  const written = splitWritten(text);
  if (written.length > MAX_LINES) return refuseAt(MAX_LINES + 1, tooManyLines("全体", "text", MAX_LINES));
  const lines: Line[] = [];
  for (const [index, line] of written.entries()) {
    if (isLongerThan(line, MAX_LINE_LENGTH)) {
      return refuseAt(index + 1, tooLong("line-too-long", "1行", "line", MAX_LINE_LENGTH));
    }
    const phrase = withoutComment(line).trim();
    if (phrase.folded !== "") lines.push({ number: index + 1, text: phrase, source: line });
  }
  return accept(lines);
}

const tooLong = (code: string, ja: string, en: string, limit: number) =>
  problem(code, `長すぎます。${ja}で${limit}文字までです。`, `The ${en} is longer than ${limit} characters.`);

export const tooManyLines = (ja: string, en: string, limit: number) =>
  problem("too-many-lines", `長すぎます。${ja}で${limit}行までです。`, `The ${en} has more than ${limit} lines.`);
