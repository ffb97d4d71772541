import { bilingual, type Language } from "../../../text/language.ts";
import type { BoardPicture, BoardPiece } from "../../../text/story/story-text.ts";
import { formatCell, rowLetter } from "../engine/board/cell.ts";
import { inZone } from "../engine/effects/closing-zone.ts";
import { OBJECTIVE, type Unit } from "../engine/model/commands.ts";
import { cellOf, isStanding } from "../engine/model/roster.ts";
import { fieldOf } from "../engine/model/settings.ts";
import type { TacticsState } from "../engine/model/state.ts";
import { unitName } from "./working.ts";

const ZONE = bilingual("ダメージゾーン", "damage zone");

function pieceOf(state: TacticsState, unit: Unit, language: Language): BoardPiece | [] {
  const cell = cellOf(state, unit);
  if (!cell) return [];
  const { row, column, altitude } = cell;
  return {
    row,
    column,
    fighter: unit === OBJECTIVE ? null : unit,
    name: unitName(state, unit, language),
    place: formatCell(cell),
    badge: altitude === 0 ? undefined : `${altitude > 0 ? "▲" : "▼"}${Math.abs(altitude)}`,
    out: !isStanding(state, unit),
  };
}

export function pictureBoard(state: TacticsState, language: Language): BoardPicture {
  const field = fieldOf(state.settings);
  const rows = Array.from({ length: field.rows }, (_, row) => rowLetter(row));
  const columns = Array.from({ length: field.columns }, (_, column) => String(column));
  const squares = rows.flatMap((_, row) => columns.map((_, column) => ({ row, column })));
  const zone = field.effects.includes("closing-zone")
    ? squares.filter((square) => inZone(field, state.turn, { ...square, altitude: 0 }))
    : [];
  const units: Unit[] = [...state.fighters.keys(), OBJECTIVE];
  return {
    rows,
    columns,
    walls: field.walls,
    shaded: zone.length > 0 ? { name: ZONE[language], spots: zone } : undefined,
    pieces: units.flatMap((unit) => pieceOf(state, unit, language)),
  };
}
