import { isLongerThan } from "../../../../rules/characters.ts";
import { accept, type Result, refuse } from "../../../../rules/result.ts";
import { problem } from "../../../../text/problem.ts";
import { type Line, splitLines } from "../../../../text/script/lines.ts";
import { readCcfolia } from "./ccfolia.ts";
import { readKey } from "./keys.ts";
import { type Remark, readSheetLines, type SheetReading } from "./reading.ts";

export const MAX_SHEET_LENGTH = 200_000;

const TOO_LONG = problem(
  "sheet-too-long",
  `長すぎます。シートは${MAX_SHEET_LENGTH}文字までです。`,
  `The sheet is longer than ${MAX_SHEET_LENGTH} characters.`,
);
const JSON_START = /^\s*\{|"kind": ?"character"/;
const EMPTY = problem("empty-sheet", "シートが空です。", "The sheet is empty.");

const startsSheet = ({ text }: Line): boolean => readKey(text)?.key === "name";

function splitSheets(lines: readonly Line[]): Line[][] {
  const later = lines.flatMap((line, index) => (startsSheet(line) ? [index] : [])).slice(1);
  return [0, ...later].map((from, sheet) => lines.slice(from, later[sheet]));
}

/**
 * Reads pasted or typed text, or CCFOLIA's clipboard JSON. There is one reading for each `キャラ:` line, and always at
 * least one. Only text that is empty, too long or broken JSON is refused whole.
 */
export function readSheets(text: string): Result<SheetReading[], Remark> {
  if (isLongerThan(text, MAX_SHEET_LENGTH)) return refuse(TOO_LONG);
  if (JSON_START.test(text)) {
    // JSON is often passed on in a chat's code block.
    const read = readCcfolia(text.trim().replace(/^```\w*|```$/g, ""));
    return read.ok ? accept([read.value]) : read;
  }
  const lines = splitLines(text);
  if (!lines.ok) return lines;
  if (lines.value.length === 0) return refuse(EMPTY);
  return accept(splitSheets(lines.value).map((own) => readSheetLines(own)));
}

/** The line on which each of a text's sheets starts. */
export function sheetStarts(text: string): number[] {
  const lines = splitLines(text);
  return lines.ok ? splitSheets(lines.value).map(([first]) => first?.number ?? 1) : [1];
}
