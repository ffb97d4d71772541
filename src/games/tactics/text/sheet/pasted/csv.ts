import { Phrase } from "../../../../../rules/phrase.ts";
import type { Line } from "../../../../../text/script/lines.ts";
import { readKey } from "../keys.ts";

const ALL_QUOTED = /^"[^"]*"(?:[,;\t] ?"[^"]*")+$/;
const LABEL_CELL = /^[^\s:,;]+[,;]/;

/** A spreadsheet may quote every cell, and pads a labelled row with empty ones: `"キャラ","アオイ",""`. */
export function withoutCsvMarks(line: Line): Line {
  const { raw, folded } = line.text;
  if (ALL_QUOTED.test(raw))
    return {
      ...line,
      text: Phrase.of(
        raw
          .slice(1, -1)
          .split(/"[,;\t] ?"/)
          .join("\t"),
      ).trim(),
    };
  if (!LABEL_CELL.test(folded) || !readKey(line.text)) return line;
  let end = folded.length;
  while (/[,; ]/.test(folded.charAt(end - 1))) end--;
  return { ...line, text: line.text.slice(0, end) };
}
