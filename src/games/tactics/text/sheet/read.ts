import { accept, type Result, refuse } from "../../../../rules/result.ts";
import { problem } from "../../../../text/problem.ts";
import { type Line, splitLines } from "../../../../text/script/lines.ts";
import { isLongerBesideTag } from "../../../../text/script/tag.ts";
import { withoutCsvMarks } from "./pasted/csv.ts";
import { withHeadings, withoutMarkup } from "./pasted/markup.ts";
import { PastedReader } from "./pasted/reader.ts";
import { detailsApart, nameApart } from "./pasted/run-ons.ts";
import { startsSheet } from "./pasted/sheet-name.ts";
import { readCcfolia } from "./pieces/ccfolia.ts";
import { readUdonarium } from "./pieces/udonarium.ts";
import { type Remark, readingOf, type SheetReading } from "./reading.ts";

export const MAX_SHEET_LENGTH = 200_000;

export const SHEET_TOO_LONG = problem(
  "sheet-too-long",
  `長すぎます。シートは${MAX_SHEET_LENGTH}文字までです。`,
  `The sheet is longer than ${MAX_SHEET_LENGTH} characters.`,
);
const JSON_START = /^\s*(?:\[\s*)?\{|"kind": ?"character"/;
/** A lone tag may be a heading, such as `<Skills>`. */
const XML_START = /^<(?:\?xml|!doctype|html|[\w-][^<>]*>\s*<[\w-]+ |([\w-]+)[ >].*<\/\1>$)/is;
const EMPTY = problem("empty-sheet", "シートが空です。", "The sheet is empty.");

const readPasted = (lines: readonly Line[]): SheetReading =>
  readingOf(new PastedReader(nameApart(lines.flatMap(detailsApart))).readNamed(), lines[0]?.number);

function splitSheets(written: readonly Line[]): Line[][] {
  const lines = written.map(withoutCsvMarks).map(withoutMarkup);
  const later = lines.flatMap((line, index) => (startsSheet(line) ? [index] : [])).slice(1);
  return [0, ...later].map((from, sheet) => lines.slice(from, later[sheet]));
}

/**
 * Reads pasted or typed text, CCFOLIA's clipboard JSON or Udonarium's XML. There is one reading for each `キャラ:` line,
 * and always at least one. Only text that is empty, too long or broken data is refused whole.
 */
export function readSheets(text: string): Result<SheetReading[], Remark> {
  if (isLongerBesideTag(text, MAX_SHEET_LENGTH)) return refuse(SHEET_TOO_LONG);
  // Data is often passed on in a chat's code block.
  const data = text
    .trim()
    .replace(/^```\w*|```$/g, "")
    .trim();
  if (XML_START.test(data)) {
    const read = readUdonarium(data);
    return read.ok ? accept([read.value.reading]) : read;
  }
  if (JSON_START.test(text)) {
    const read = readCcfolia(data);
    return read.ok ? accept([read.value]) : read;
  }
  const lines = splitLines(withHeadings(text));
  if (!lines.ok) return lines;
  if (lines.value.length === 0) return refuse(EMPTY);
  return accept(splitSheets(lines.value).map((own) => readPasted(own)));
}

/** The line on which each of a text's sheets starts. */
export function sheetStarts(text: string): number[] {
  const lines = splitLines(withHeadings(text));
  return lines.ok ? splitSheets(lines.value).map(([first]) => first?.number ?? 1) : [1];
}
