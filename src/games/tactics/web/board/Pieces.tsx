import type { Table } from "../../../../web/match/table.ts";
import type { Cell } from "../../engine/board/cell.ts";
import type { Tactics } from "../../engine/game.ts";
import { OBJECTIVE, type Unit } from "../../engine/model/commands.ts";
import { maxHp } from "../../engine/model/fighter.ts";
import { cellOf, fighterAt, isStanding } from "../../engine/model/roster.ts";
import { cssVariables } from "./Ground.tsx";
import styles from "./Pieces.module.css";
import { altitudeMark, unitsIn, unitsOf } from "./squares.ts";
import { Token } from "./Token.tsx";

/** What has just happened to a unit, in a word or a number. */
export interface Flash {
  readonly unit: Unit;
  readonly text: string;
  readonly tone: "harm" | "help" | "miss";
}

/** Where a unit is about to stand. */
export interface Ghost {
  readonly unit: Unit;
  readonly cell: Cell;
}

/** Where the nth of several stands in a square, and how large, as parts of its side. */
function seat(index: number, crowd: number) {
  if (crowd === 1) return { x: 0.5, y: 0.5, size: 0.8 };
  if (crowd === 2) return { x: 0.3 + 0.4 * index, y: 0.29 + 0.4 * index, size: 0.55 };
  const across = Math.ceil(Math.sqrt(crowd));
  const down = Math.ceil(crowd / across);
  const row = Math.floor(index / across);
  const inRow = Math.min(across, crowd - row * across);
  return {
    x: 0.5 + ((index % across) - (inRow - 1) / 2) / across,
    y: 0.5 + (row - (down - 1) / 2) / across,
    size: 0.88 / across,
  };
}

interface PiecesProps {
  readonly table: Table<Tactics>;
  readonly level: number;
  readonly acting: Unit | undefined;
  readonly caught: readonly Unit[];
  readonly flashes: readonly Flash[];
  readonly ghost: Ghost | undefined;
}

/** Everyone on the field, at every altitude. They lie over the cells, so that a move can glide. */
export function Pieces({ table, level, acting, caught, flashes, ghost }: PiecesProps) {
  const { state } = table.match;
  const at = ({ row, column }: Cell, { x, y, size }: ReturnType<typeof seat>) =>
    cssVariables({ "--x": column + x, "--y": row + y, "--size": size });

  const piece = (unit: Unit) => {
    const cell = cellOf(state, unit);
    if (!cell) return null;
    const standing = isStanding(state, unit);
    const crowd = unitsIn(state, cell);
    const place = seat(crowd.indexOf(unit), crowd.length);
    const fighter = unit !== OBJECTIVE && standing ? unit : undefined;
    const flash = flashes.find((each) => each.unit === unit);
    return (
      <div
        key={unit}
        className={styles.piece}
        style={at(cell, place)}
        data-acting={unit === acting}
        data-caught={caught.includes(unit)}
        data-apart={cell.altitude !== level}
        data-airborne={cell.altitude > 0}
      >
        <Token table={table} unit={unit} />
        {fighter !== undefined && (
          <span
            className={styles.health}
            data-afflicted={fighterAt(state, fighter).statuses.length > 0}
            style={cssVariables({ "--left": fighterAt(state, fighter).hp / maxHp(state, fighter) })}
          />
        )}
        {cell.altitude !== 0 && <span className={styles.altitude} data-text={altitudeMark(cell.altitude)} />}
        {flash && (
          <span
            key={flash.text}
            className={styles.flash}
            data-tone={flash.tone}
            data-text={flash.text}
            // Neighbours take turns above and below, so that their numbers do not overlap.
            data-below={crowd.length > 1 ? place.y > 0.5 : flashes.length > 1 && cell.column % 2 === 1}
          />
        )}
      </div>
    );
  };

  return (
    <div className={styles.pieces} aria-hidden>
      {unitsOf(state).map(piece)}
      {ghost && unitsIn(state, ghost.cell).length === 0 && (
        <div className={`${styles.piece} ${styles.ghost}`} style={at(ghost.cell, seat(0, 1))}>
          <Token table={table} unit={ghost.unit} />
        </div>
      )}
    </div>
  );
}
