import { accept, type Result } from "../../../../rules/result.ts";
import { type LineProblem, problem, refuseAt } from "../../../../text/problem.ts";
import type { Line } from "../../../../text/script/lines.ts";
import { MAX_COLUMNS, MAX_ROWS, rowLetter } from "../../engine/board/cell.ts";
import type { Field, Wall } from "../../engine/board/field.ts";

export type Layout = Pick<Field, "rows" | "columns" | "walls">;

const STROKE = /[─-╿|+=ー-]/;
const ACROSS = /[━─═=ー-]/;
const ROW = /^([a-z]?)[ ─-╿|]*■[■ ─-╿|]*$/;
const BETWEEN_ROWS = /^[ ─-╿|+=ー-]+$/;
const NUMBERS = /^0(?: ?\d)*$/;

const isRow = ({ text }: Line): boolean => ROW.test(text.folded);

/** The lines of the drawing that begins at `from`. Empty if none does. */
export function drawingAt(lines: readonly Line[], from: number): readonly Line[] {
  const matches = (at: number, pattern: RegExp) => pattern.test(lines[at]?.text.folded ?? "");
  let to = from + (matches(from, NUMBERS) ? 1 : 0);
  if (matches(to, BETWEEN_ROWS)) to++;
  if (!matches(to, ROW)) return [];
  while (matches(to, ROW) || matches(to, BETWEEN_ROWS)) to++;
  return lines.slice(from, to);
}

/** A half-width space fills a whole square in some drawings, and half of one in others. */
const MEASURES = [() => 1, (character: string) => (character <= "~" ? 1 : 2)];
type Measure = (typeof MEASURES)[number];
type Marks = readonly (readonly [place: number, mark: string])[];

/** Where each mark stands: from the frame's left side, or with no frame, from the start of the line. */
function marksOf({ text }: Line, measure: Measure, framed: boolean): Marks {
  const marks: [number, string][] = [];
  let place = 0;
  for (const character of text.indent + text.raw) {
    const mark = character.normalize("NFKC");
    if (mark === "■" || STROKE.test(mark)) marks.push([place, mark]);
    place += measure(character);
  }
  const origin = framed ? (marks[0]?.[0] ?? 0) : 0;
  return marks.map(([at, mark]) => [at - origin, mark]);
}

const squaresOf = (marks: Marks): number[] => marks.flatMap(([place, mark]) => (mark === "■" ? place : []));

/** The walls, or the first line that does not line up under this measure. */
function wallsUnder(lines: readonly Line[], measure: Measure): Wall[] | Line {
  const rows = lines.filter(isRow);
  const framed = rows.every((line) => marksOf(line, measure, false)[0]?.[1] !== "■");
  const first = rows[0] ? marksOf(rows[0], measure, framed) : [];
  const squares = squaresOf(first);
  const hasInnerLines = lines.some((line) => !isRow(line));
  const walls: Wall[] = [];
  let row = -1;
  for (const line of lines) {
    const marks = marksOf(line, measure, framed);
    if (framed && first.at(-1)?.[1] !== "■" && marks.at(-1)?.[0] !== first.at(-1)?.[0]) return line;
    if (isRow(line)) {
      row++;
      if (hasInnerLines && String(squaresOf(marks)) !== String(squares)) return line;
      const order = marks.map(([, mark]) => (mark === "■" ? mark : "|")).join("");
      for (const [column, gap] of order.split("■").slice(1, -1).entries()) {
        if (gap)
          walls.push([
            { row, column },
            { row, column: column + 1 },
          ]);
      }
      continue;
    }
    for (const [place, mark] of marks) {
      const column = squares.indexOf(place);
      if (column >= 0 && !ACROSS.test(mark)) return line;
      if (column >= 0)
        walls.push([
          { row, column },
          { row: row + 1, column },
        ]);
    }
  }
  return walls;
}

function sizeFault(lines: readonly Line[], columns: number): Line | undefined {
  const numbers = lines.find(({ text }) => NUMBERS.test(text.folded));
  if (numbers && numbers.text.folded.replaceAll(" ", "") !== "0123456789".slice(0, columns)) return numbers;
  return lines.filter(isRow).find(({ text: { folded } }, row) => {
    const letter = ROW.exec(folded)?.[1]?.toUpperCase();
    const fits = row < MAX_ROWS && columns <= MAX_COLUMNS && folded.split("■").length - 1 === columns;
    return !fits || (letter !== "" && letter !== rowLetter(row));
  });
}

/** A stroke between two squares is a wall, as in the rule text's drawing of 屋内戦. The frame is not. */
export function readDrawing(lines: readonly Line[]): Result<Layout, LineProblem> {
  const rows = lines.filter(isRow);
  const columns = (rows[0]?.text.folded.split("■").length ?? 1) - 1;
  const misfit = sizeFault(lines, columns);
  if (misfit) return refuseAt(misfit.number, BAD_SIZE);
  const inside = lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1);
  const readings = MEASURES.map((measure) => wallsUnder(inside, measure));
  const [walls, other] = readings.filter((reading) => Array.isArray(reading));
  if (walls && (!other || JSON.stringify(other) === JSON.stringify(walls))) {
    return accept({ rows: rows.length, columns, walls });
  }
  const furthest = Math.max(...readings.map((reading) => ("number" in reading ? reading : inside[0])?.number ?? 1));
  return refuseAt(furthest, MISALIGNED);
}

const BAD_SIZE = problem(
  "bad-drawing",
  `図の■の数か、行の文字・列の番号が合いません。どの行も同じ数で、Aから順に${MAX_ROWS}行×${MAX_COLUMNS}列までです。`,
  `The drawing's squares, letters or numbers do not agree. Rows are equally long and run from A, up to ${MAX_ROWS} rows of ${MAX_COLUMNS}.`,
);
const MISALIGNED = problem(
  "misaligned-drawing",
  "図の線と■の位置がずれていて、壁の場所が決まりません。空白はすべて全角にしてください。",
  "The drawing's strokes and squares do not line up, so its walls are unclear. Make every space full-width.",
);
