import type { Game } from "../../../rules/rule-set.ts";
import { listed } from "../../language.ts";
import { textOf, wordsOf } from "../../rule-text.ts";
import type { Story } from "../story.ts";
import type { BoardPicture, BoardPiece, Spot } from "../story-text.ts";
import { STORY_WORDS } from "../words.ts";
import { type Album, colourOf } from "./album.ts";
import { html, type Markup } from "./markup.ts";

/** A longer field is cut down to the rows around its pieces. */
const MAX_WHOLE_ROWS = 6;

function rowsInView({ rows, pieces }: BoardPicture): [first: number, end: number] {
  if (rows.length <= MAX_WHOLE_ROWS) return [0, rows.length];
  const taken = pieces.map(({ row }) => row);
  return [Math.max(0, Math.min(...taken) - 2), Math.min(rows.length, Math.max(...taken) + 3)];
}

function drawn(board: BoardPicture, story: Story, album: Album): Markup {
  const { columns, walls, shaded, pieces } = board;
  const [first, end] = rowsInView(board);
  const inView = ({ row }: Spot) => row >= first && row < end;
  const at = ({ row, column }: Spot) => `--x:${column};--y:${row - first}`;
  const wall = ([one, other]: readonly [Spot, Spot]) => {
    const middle = { row: (one.row + other.row) / 2, column: (one.column + other.column) / 2 };
    return html`<i class="wall ${one.row === other.row ? "upright" : "level"}" style="${at(middle)}"></i>`;
  };
  const token = (piece: BoardPiece) => {
    const member = piece.fighter === null ? undefined : story.cast[piece.fighter];
    const crowd = pieces.filter(({ row, column }) => row === piece.row && column === piece.column);
    const shift =
      crowd.length > 1 && `;--size:.62;--shift:${(crowd.indexOf(piece) / (crowd.length - 1) - 0.5).toFixed(2)}`;
    const picture = member ? album.portrait(member) : html`<span class="thing"></span>`;
    const badge = piece.badge && html`<b>${piece.badge}</b>`;
    return html`<span class="piece${piece.out && " out"}" style="${at(piece)}${shift};${member && colourOf(member.look)}">${picture}${badge}</span>`;
  };
  const legend = [...pieces.map(({ name, place }) => `${name} ${place}`), ...(shaded ? [`▨ ${shaded.name}`] : [])];
  const words = STORY_WORDS[story.language];
  return html`<figure class="board"><div class="ground" aria-hidden="true" style="--rows:${end - first};--columns:${columns.length}">${[
    columns.map((label, column) => html`<small style="${at({ row: first - 1, column })}">${label}</small>`),
    board.rows.map(
      (label, row) => inView({ row, column: 0 }) && html`<small style="${at({ row, column: -1 })}">${label}</small>`,
    ),
    shaded?.spots.filter(inView).map((spot) => html`<i class="shaded" style="${at(spot)}"></i>`),
    walls.filter((sides) => sides.every(inView)).map(wall),
    pieces.map(token),
  ]}</div><figcaption>${words.board}${words.colon}${listed(legend, story.language)}</figcaption></figure>`;
}

/** Nothing for a rule set that has no board, or while nobody stands on it. */
export function boardFigure(position: Game["state"], story: Story, album: Album): Markup | undefined {
  const { match, language } = story;
  const board = textOf(match.rules).story.board?.(position, language);
  if (board) return board.pieces.length > 0 ? drawn(board, story, album) : undefined;
  const lines = wordsOf(match.rules, language).board?.(position);
  return lines && html`<figure class="board"><pre>${lines.join("\n")}</pre></figure>`;
}
