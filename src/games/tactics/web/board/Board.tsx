import { ArrowBigUp, X } from "lucide-react";
import type { Ref } from "react";
import { bilingual, listed } from "../../../../text/language.ts";
import type { Table } from "../../../../web/match/table.ts";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { type Cell, includesCell, type Square, sameCell } from "../../engine/board/cell.ts";
import type { Tactics } from "../../engine/game.ts";
import { barredCells } from "../../engine/legality/movement.ts";
import type { Unit } from "../../engine/model/commands.ts";
import { lookupsOf } from "../../engine/model/lookups.ts";
import { cellOf, isStanding, placeOf } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { unitName } from "../../text/working.ts";
import { AltitudeGauge } from "./AltitudeGauge.tsx";
import { CellGrid, type GridHandle, type SquareView } from "./CellGrid.tsx";
import { type Flash, type Ghost, Pieces } from "./Pieces.tsx";
import { describePlace, sameSquare, unitsIn, zoneAt } from "./squares.ts";

const WORDS = bilingual(
  {
    board: "盤面",
    at: (name: string, altitude: number) => `${name}（高度${altitude}）`,
    out: (name: string) => `${name}（戦闘不能）`,
    zone: { now: "ダメージゾーン", next: "次に広がるダメージゾーン" },
    light: { choice: "選べます", elsewhere: "別の高度で選べます", reach: "射程内", area: "効果範囲" },
    exit: (name: string) => `${name}の出口`,
    barred: (name: string) => `${name}は進入不可`,
  },
  {
    board: "The board",
    at: (name, altitude) => `${name} (altitude ${altitude})`,
    out: (name) => `${name} (out)`,
    zone: { now: "damage zone", next: "the damage zone grows here next" },
    light: {
      choice: "can be chosen",
      elsewhere: "can be chosen at another altitude",
      reach: "in range",
      area: "in the area",
    },
    exit: (name) => `exit for ${name}`,
    barred: (name) => `barred to ${name}`,
  },
);

/** What the board lights up. */
export interface Lights {
  readonly choices?: readonly Cell[];
  /** The choices are fighters, whom a tap finds at any altitude. */
  readonly anyAltitude?: boolean;
  readonly chosen?: readonly Cell[];
  readonly reach?: readonly Cell[];
  readonly area?: readonly Cell[];
  readonly caught?: readonly Unit[];
  readonly ghost?: Ghost;
  /** The state whose holds are drawn, to show one before it is declared. */
  readonly foreseen?: TacticsState;
}

function lightAt({ choices = [], anyAltitude, reach = [], area = [] }: Lights, cell: Cell): SquareView["light"] {
  const above = choices.some((choice) => sameSquare(choice, cell));
  if (includesCell(area, cell)) return "area";
  if (includesCell(choices, cell) || (above && anyAltitude)) return "choice";
  if (above) return "elsewhere";
  return includesCell(reach, cell) ? "reach" : undefined;
}

function ExitArrow({ from, to }: { readonly from: Cell; readonly to: Cell }) {
  const turn = Math.atan2(to.column - from.column, from.row - to.row + to.altitude - from.altitude);
  return <ArrowBigUp aria-hidden color="var(--green)" fill="var(--green-wash)" style={{ rotate: `${turn}rad` }} />;
}

interface BoardProps {
  readonly table: Table<Tactics>;
  readonly acting: Unit | undefined;
  readonly lights: Lights;
  readonly flashes: readonly Flash[];
  readonly level: number;
  onLevel(level: number): void;
  onPick(cell: Cell): void;
  readonly ref: Ref<GridHandle>;
}

export function Board({ table, acting, lights, flashes, level, onLevel, onPick, ref }: BoardProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { state } = table.match;
  const { field } = lookupsOf(state);
  const held = lights.foreseen ?? state;
  const holds = held.holds.map((hold) => ({ ...hold, barred: barredCells(held, hold.target) }));
  const name = (unit: Unit) => unitName(state, unit, language);

  const occupant = (unit: Unit) => {
    const { altitude } = placeOf(state, unit);
    if (!isStanding(state, unit)) return words.out(name(unit));
    return altitude === level ? name(unit) : words.at(name(unit), altitude);
  };

  const viewOf = (square: Square): SquareView => {
    const cell = { ...square, altitude: level };
    const [light, zone] = [lightAt(lights, cell), zoneAt(state, cell)];
    const barring = holds.find(({ barred }) => includesCell(barred, cell));
    const opening = holds.find(({ exit, barred }) => sameCell(exit, cell) && !includesCell(barred, cell));
    const [place, ...walls] = describePlace(field, cell, language);
    const facts = [
      place,
      ...unitsIn(state, square).map(occupant),
      light && words.light[light],
      opening && words.exit(name(opening.target)),
      barring && words.barred(name(barring.target)),
      zone && words.zone[zone],
      ...walls,
    ];
    return {
      label: listed(
        facts.filter((fact) => fact !== undefined),
        language,
      ),
      light,
      zone,
      chosen: includesCell(lights.chosen ?? [], cell),
      content: opening ? (
        <ExitArrow from={placeOf(held, opening.target)} to={cell} />
      ) : (
        barring && <X aria-hidden color="var(--red)" />
      ),
    };
  };

  const { min, max } = field.altitude;
  const home = lights.chosen?.[0] ?? (acting === undefined ? null : cellOf(state, acting));
  return (
    <CellGrid
      ref={ref}
      field={field}
      label={words.board}
      level={level}
      home={home ?? { row: 0, column: 0 }}
      viewOf={viewOf}
      onPick={(square) => onPick({ ...square, altitude: level })}
      onClimb={min < max ? (step) => onLevel(Math.max(min, Math.min(max, level + step))) : undefined}
      aside={
        min < max && <AltitudeGauge table={table} level={level} choices={lights.choices ?? []} onChange={onLevel} />
      }
    >
      <Pieces
        table={table}
        level={level}
        acting={acting}
        caught={lights.caught ?? []}
        flashes={flashes}
        ghost={lights.ghost}
      />
    </CellGrid>
  );
}
