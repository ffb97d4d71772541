import { itemAt } from "../../../../../rules/result.ts";
import type { Line } from "../../../../../text/script/lines.ts";
import { readKey } from "../keys.ts";
import { nameLineIn } from "./names.ts";
import { isPlainText, linesBelow, skillNamedBy } from "./skill-names.ts";
import { readKindLine } from "./skills.ts";
import { readHeaderRow } from "./tables.ts";

/** After this label, a name is as it was written out. */
export const CLEAN_NAME = /^(?:キャラ|character): /;

export const startsSheet = (line: Line): boolean => readKey(line.text)?.key === "name" && !readHeaderRow(line);

const isNumber = (line: Line | undefined): boolean => /^\d+$/.test(line?.text.folded ?? "");

/** The line above a sheet that names it, if no line is labelled as a name. */
export function unlabelledName(lines: readonly Line[]): Line | undefined {
  if (lines.some((line) => startsSheet(line) || readHeaderRow(line)?.ofStats)) return undefined;
  const isAbove = (line: Line, at: number) =>
    (isPlainText(line) || isNumber(line) || readKey(line.text)?.key === "profile") &&
    !readKindLine(line) &&
    !skillNamedBy(line.text, linesBelow(lines, at), "last");
  const first = lines.findIndex((line, at) => !isAbove(line, at));
  const above = lines.slice(0, first < 0 ? undefined : first);
  const isValue = (at: number) => above[at - 1] && readKey(itemAt(above, at - 1).text)?.value.folded === "";
  return nameLineIn(above.filter((line, at) => !readKey(line.text) && !isValue(at) && !isNumber(lines[at + 1])));
}
