import { bilingual } from "../../../../text/language.ts";
import type { Cursor } from "../../../../text/script/cursor.ts";
import type { Cell } from "../../engine/board/cell.ts";
import { OBJECTIVE, type Unit } from "../../engine/model/commands.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { DIGITS, MINUS, numberOf, sticky } from "../../engine/words/lexicon.ts";
import { UNIT_NAMES } from "../vocabulary.ts";

const CELL = sticky(String.raw`([a-z])(\d{1,2})(?: ?(?:@|高度) ?(\+|${MINUS})?(\d{1,2}))?(?![\d@])`);
const SIGNED = sticky(String.raw`(\+|±|${MINUS}) ?(${DIGITS})`);
const ROW_A = "a".charCodeAt(0);

/** It stands for the objective even where a fighter has taken its name. */
export const OBJECTIVE_MARK = "★";

export function readCell(cursor: Cursor): Cell | undefined {
  const [, letter, column, sign, altitude = "0"] =
    cursor.pattern(CELL, bilingual("マス（B2など）", "a cell (B2)")) ?? [];
  if (!letter) return undefined;
  return { row: letter.charCodeAt(0) - ROW_A, column: Number(column), altitude: numberOf(sign, altitude) };
}

export function readSigned(cursor: Cursor): number | undefined {
  const found = cursor.pattern(SIGNED, bilingual("+10などの補正", "a modifier (+10)"));
  return found && numberOf(found[1], found[2]);
}

/** Each unit that may be named here, the likeliest first. The cursor stands after each one as it is given. */
export function* unitsAt(cursor: Cursor, { settings, objective }: TacticsState): Generator<Unit> {
  const start = cursor.at;
  for (const { index, end } of cursor.mentions(settings.fighters.map(({ name }) => name))) {
    cursor.at = end;
    yield index;
  }
  cursor.at = start;
  if (objective && cursor.keyword({ objective: [...UNIT_NAMES.objective, OBJECTIVE_MARK] })) yield OBJECTIVE;
  cursor.at = start;
}
