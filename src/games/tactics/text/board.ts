import { bilingual, type Language } from "../../../text/language.ts";
import { type Cell, formatCell, formatSquare, rowLetter, type Square } from "../engine/board/cell.ts";
import type { Field } from "../engine/board/field.ts";
import { wallBetween } from "../engine/board/grid.ts";
import { inZone, nextZoneTurn } from "../engine/effects/closing-zone.ts";
import { OBJECTIVE, type Unit } from "../engine/model/commands.ts";
import { cellOf, standingUnits } from "../engine/model/roster.ts";
import { fieldOf } from "../engine/model/settings.ts";
import type { TacticsState } from "../engine/model/state.ts";
import { OBJECTIVE_MARK } from "./notation/parts.ts";
import { unitName } from "./working.ts";

// Every character of the grid is full-width in a Japanese font, so that it lines up even in a proportional one.
const [OPEN, ZONE, CROWD, SPACE] = ["■", "□", "◎", "　"];
/** By the strokes that meet there: up 1, down 2, left 4, right 8. */
const JOINTS = "　┃┃┃━┛┓┫━┗┏┣━┻┳╋";

const WORDS = bilingual(
  {
    height: (cell: Cell) => `${formatSquare(cell)} 高度${cell.altitude}`,
    crowd: "複数",
    zone: (ceiling: number | undefined) => `ダメージゾーン${ceiling === undefined ? "" : `（高度${ceiling}以上も）`}`,
    grows: (turn: number) => `第${turn}ターンにゾーン拡大`,
  },
  {
    height: (cell) => `${formatSquare(cell)} altitude ${cell.altitude}`,
    crowd: "several",
    zone: (ceiling) => `damage zone${ceiling === undefined ? "" : ` (and altitude ${ceiling} up)`}`,
    grows: (turn) => `the zone grows on turn ${turn}`,
  },
);

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const fullWidth = (text: string | number): string => String.fromCharCode(String(text).charCodeAt(0) + 0xfee0);
const markOf = (unit: Unit): string => (unit === OBJECTIVE ? OBJECTIVE_MARK : String.fromCharCode(0x2460 + unit));

const plainGrid = ({ rows, columns }: Field, mark: (square: Square) => string): string[] => [
  SPACE + upTo(columns).map(fullWidth).join(""),
  ...upTo(rows).map((row) =>
    [fullWidth(rowLetter(row)), ...upTo(columns).map((column) => mark({ row, column }))].join(""),
  ),
];

/** Squares stand at odd places, and walls and their joints at even ones, as the rule text draws 屋内戦. */
function walledGrid(field: Field, mark: (square: Square) => string): string[] {
  const [height, width] = [2 * field.rows, 2 * field.columns];
  const isStroke = (y: number, x: number): boolean => {
    if (y < 0 || x < 0 || y > height || x > width) return false;
    if (y === 0 || x === 0 || y === height || x === width) return true;
    return wallBetween(field, { row: (y - 1) >> 1, column: (x - 1) >> 1 }, { row: y >> 1, column: x >> 1 });
  };
  const character = (y: number, x: number): string => {
    if (y % 2 && x % 2) return mark({ row: y >> 1, column: x >> 1 });
    if (y % 2 || x % 2) return isStroke(y, x) ? (y % 2 ? "┃" : "━") : SPACE;
    const arms = [isStroke(y - 1, x), isStroke(y + 1, x), isStroke(y, x - 1), isStroke(y, x + 1)];
    return JOINTS.charAt(arms.reduce((bits, arm, index) => bits + (arm ? 1 << index : 0), 0));
  };
  return [
    SPACE + SPACE + upTo(field.columns).map(fullWidth).join(SPACE),
    ...upTo(height + 1).map((y) =>
      [y % 2 ? fullWidth(rowLetter(y >> 1)) : SPACE, ...upTo(width + 1).map((x) => character(y, x))].join(""),
    ),
  ];
}

function zoneLegend(field: Field, turn: number, language: Language): string[] {
  const middle = { row: field.rows >> 1, column: field.columns >> 1 };
  const ceiling = upTo(field.altitude.max + 1).find((altitude) => inZone(field, turn, { ...middle, altitude }));
  const next = nextZoneTurn(field, turn);
  return [
    ...(inZone(field, turn, { row: 0, column: 0, altitude: 0 })
      ? [`${ZONE}${WORDS[language].zone(ceiling || undefined)}`]
      : []),
    ...(next === null ? [] : [WORDS[language].grows(next)]),
  ];
}

/** The field from above, and a legend that gives each unit's cell and altitude. */
export function drawBoard(state: TacticsState, language: Language): string[] {
  const field = fieldOf(state.settings);
  const hasZone = field.effects.includes("closing-zone");
  const placed = standingUnits(state).flatMap((unit) => {
    const cell = cellOf(state, unit);
    return cell ? [{ unit, cell }] : [];
  });
  const mark = (square: Square): string => {
    const [first, second] = placed.filter(({ cell }) => cell.row === square.row && cell.column === square.column);
    if (first) return second ? CROWD : markOf(first.unit);
    return hasZone && inZone(field, state.turn, { ...square, altitude: 0 }) ? ZONE : OPEN;
  };
  const grid = (field.walls.length > 0 ? walledGrid : plainGrid)(field, mark);
  const legend = [
    ...placed.map(({ unit, cell }) => {
      const where = cell.altitude === 0 ? formatCell(cell) : WORDS[language].height(cell);
      return `${markOf(unit)}${unitName(state, unit, language)} ${where}`;
    }),
    ...(grid.some((line) => line.includes(CROWD)) ? [CROWD + WORDS[language].crowd] : []),
    ...(hasZone ? zoneLegend(field, state.turn, language) : []),
  ];
  return legend.length > 0 ? [...grid, legend.join(SPACE)] : grid;
}
