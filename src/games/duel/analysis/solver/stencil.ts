import type { Outcome } from "../outcomes.ts";

/** A range of HP. */
export interface Axis {
  readonly from: number;
  readonly to: number;
}

const lengthOf = ({ from, to }: Axis): number => to - from + 1;

/** A grid of scores with a row for each HP of the first mover, and a column for each HP of the second. */
export interface Grid {
  readonly rows: Axis;
  readonly columns: Axis;
}

export const cellsOf = ({ rows, columns }: Grid): number => lengthOf(rows) * lengthOf(columns);

/** One roll, as a way from each cell of the grid before it to cells of the grid after it. It moves along one axis. */
export interface Stencil {
  /** Padded with zeros to a whole number of batches. */
  readonly chances: Float64Array;
  /** For each HP on the axis that moves, the offsets that its outcomes lead to. */
  readonly moved: Int32Array;
  readonly movedStride: number;
  /** For each HP on the other axis, its offset. */
  readonly kept: Int32Array;
  readonly keptStride: number;
}

/** Outcomes summed in one pass. Holding their chances and offsets in registers more than doubles the speed. */
const BATCH = 4;

/** HP that moves off the grid `after` stops at its edge. */
export function stencil(
  outcomes: readonly Outcome[],
  before: Grid,
  after: Grid,
  axis: keyof Grid,
  move: (hp: number, amount: number) => number,
): Stencil {
  const other = axis === "rows" ? "columns" : "rows";
  const stride = (grid: Grid, along: keyof Grid) => (along === "rows" ? lengthOf(grid.columns) : 1);
  const offset = (along: keyof Grid, hp: number) => {
    const { from, to } = after[along];
    return (Math.max(from, Math.min(to, hp)) - from) * stride(after, along);
  };
  const count = Math.ceil(outcomes.length / BATCH) * BATCH;
  return {
    chances: Float64Array.from({ length: count }, (_, index) => outcomes[index]?.chance ?? 0),
    moved: Int32Array.from({ length: lengthOf(before[axis]) * count }, (_, index) =>
      offset(axis, move(before[axis].from + Math.floor(index / count), outcomes[index % count]?.amount ?? 0)),
    ),
    movedStride: stride(before, axis),
    kept: Int32Array.from({ length: lengthOf(before[other]) }, (_, index) => offset(other, before[other].from + index)),
    keptStride: stride(before, other),
  };
}

/** Writes the expected score before the roll, from the scores after it. Most of the solver's time is spent here. */
export function expectOver(roll: Stencil, after: Float64Array, before: Float64Array): void {
  const { chances, moved, movedStride, kept, keptStride } = roll;
  before.fill(0);
  for (let outcome = 0; outcome < chances.length; outcome += BATCH) {
    const p = chances[outcome] ?? 0;
    const q = chances[outcome + 1] ?? 0;
    const r = chances[outcome + 2] ?? 0;
    const s = chances[outcome + 3] ?? 0;
    for (let line = outcome, start = 0; line < moved.length; line += chances.length, start += movedStride) {
      const a = moved[line] ?? 0;
      const b = moved[line + 1] ?? 0;
      const c = moved[line + 2] ?? 0;
      const d = moved[line + 3] ?? 0;
      for (let index = 0, cell = start; index < kept.length; index++, cell += keptStride) {
        const at = kept[index] ?? 0;
        const sum =
          p * (after[a + at] ?? 0) + q * (after[b + at] ?? 0) + (r * (after[c + at] ?? 0) + s * (after[d + at] ?? 0));
        before[cell] = (before[cell] ?? 0) + sum;
      }
    }
  }
}
