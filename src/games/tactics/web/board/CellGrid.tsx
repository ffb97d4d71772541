import { type KeyboardEvent, type ReactNode, type Ref, useEffect, useImperativeHandle, useRef, useState } from "react";
import { formatSquare, rowLetter, type Square } from "../../engine/board/cell.ts";
import type { Field } from "../../engine/board/field.ts";
import styles from "./CellGrid.module.css";
import { Ground, sizeOf } from "./Ground.tsx";

/** A field with more rows than this scrolls in its frame, so that its cells stay large enough to tap. */
const ROWS_IN_VIEW = 10;

export interface SquareView {
  readonly label: string;
  readonly light?: "choice" | "elsewhere" | "reach" | "area";
  readonly chosen?: boolean;
  readonly zone?: "now" | "next";
  readonly content?: ReactNode;
}

export interface GridHandle {
  focus(): void;
}

interface CellGridProps {
  readonly field: Field;
  readonly label: string;
  readonly level?: number;
  /** Where the keyboard's cursor goes whenever this changes. */
  readonly home: Square;
  viewOf(square: Square): SquareView;
  onPick(square: Square): void;
  /** Page Up and Page Down. */
  onClimb?(step: number): void;
  readonly ref?: Ref<GridHandle>;
  /** Stands to the right of the grid. */
  readonly aside?: ReactNode;
  /** Lies over the cells. */
  readonly children?: ReactNode;
}

const count = (length: number) => Array.from({ length }, (_, index) => index);
const within = (value: number, length: number) => Math.max(0, Math.min(length - 1, value));

const MOVES: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** A field's squares as buttons, with one tab stop and the arrow keys. It knows no rules. */
export function CellGrid({ field, label, level, home, viewOf, onPick, onClimb, ref, aside, children }: CellGridProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const homeName = formatSquare(home);
  const [moved, setMoved] = useState<Square & { readonly from: string }>();
  const onGrid = ({ row, column }: Square) => ({ row: within(row, field.rows), column: within(column, field.columns) });
  const cursor = onGrid(moved?.from === homeName ? moved : home);
  const buttonAt = (square: Square) =>
    scroller.current?.querySelector<HTMLElement>(`[data-square="${formatSquare(square)}"]`);

  useImperativeHandle(ref, () => ({ focus: () => buttonAt(cursor)?.focus({ preventScroll: true }) }));
  useEffect(() => {
    const frame = scroller.current;
    if (!frame) return;
    const keepHomeInView = new ResizeObserver(() => {
      const middle = ((home.row + 0.5) * frame.scrollHeight) / field.rows - frame.scrollTop;
      // A cell that was just tapped is in view, and must not move from under a second tap.
      if (middle < 0 || middle > frame.clientHeight) frame.scrollTop += middle - frame.clientHeight / 2;
    });
    keepHomeInView.observe(frame);
    return () => keepHomeInView.disconnect();
  }, [home.row, field.rows]);

  const steer = (event: KeyboardEvent) => {
    const move = MOVES[event.key];
    const climb = onClimb && { PageUp: 1, PageDown: -1 }[event.key];
    if (move || climb) event.preventDefault();
    if (move) buttonAt(onGrid({ row: cursor.row + move[0], column: cursor.column + move[1] }))?.focus();
    if (climb) onClimb(climb);
  };

  const cell = (square: Square) => {
    const view = viewOf(square);
    return (
      <td key={square.column} data-zone={view.zone}>
        <button
          type="button"
          data-square={formatSquare(square)}
          data-light={view.light}
          aria-label={view.label}
          aria-pressed={view.chosen || undefined}
          tabIndex={square.row === cursor.row && square.column === cursor.column ? 0 : -1}
          onFocus={() => setMoved({ ...square, from: homeName })}
          onClick={() => onPick(square)}
        >
          {view.content}
        </button>
      </td>
    );
  };

  return (
    <div className={styles.room}>
      <div className={styles.frame} data-tall={field.rows > ROWS_IN_VIEW} data-aside={!!aside} style={sizeOf(field)}>
        <div ref={scroller} className={styles.scroller}>
          <div className={styles.columns} aria-hidden>
            {count(field.columns).map((column) => (
              <span key={column}>{column}</span>
            ))}
          </div>
          <div className={styles.rows} aria-hidden>
            {count(field.rows).map((row) => (
              <span key={row}>{rowLetter(row)}</span>
            ))}
          </div>
          <Ground field={field} level={level}>
            {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is ARIA's own host for a grid */}
            <table role="grid" aria-label={label} className={styles.grid} onKeyDown={steer}>
              <tbody>
                {count(field.rows).map((row) => (
                  <tr key={row}>{count(field.columns).map((column) => cell({ row, column }))}</tr>
                ))}
              </tbody>
            </table>
            {children}
          </Ground>
        </div>
        {aside}
      </div>
    </div>
  );
}
