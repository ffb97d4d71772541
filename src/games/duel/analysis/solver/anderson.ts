import { itemAt } from "../../../../rules/result.ts";
import { addScaled, dot } from "./vectors.ts";

const MEMORY = 5;
const REGULARISER = 1e-10;

/** Gauss-Jordan elimination of a positive definite system, whose rows end in their right-hand sides. */
function solveSystem(rows: readonly Float64Array[]): number[] {
  for (const [pivot, pivotRow] of rows.entries()) {
    for (const row of rows) if (row !== pivotRow) addScaled(row, -(row[pivot] ?? 0) / (pivotRow[pivot] ?? 1), pivotRow);
  }
  return rows.map((row, index) => (row.at(-1) ?? 0) / (row[index] ?? 1));
}

interface Visit {
  readonly image: Float64Array;
  readonly residual: Float64Array;
  /** Of this residual with each remembered one, by its slot. */
  readonly products: Float64Array;
}

/** Anderson acceleration: the next guess is the blend of the last few results whose residuals cancel best. */
export class Anderson {
  private readonly visits: Visit[] = [];
  private count = 0;

  forget(): void {
    this.count = 0;
  }

  /** Moves `guess` on, given what one step made of it. */
  advance(guess: Float64Array, image: Float64Array): void {
    const slot = this.count++ % MEMORY;
    this.visits[slot] ??= { image: image.slice(), residual: image.slice(), products: new Float64Array(MEMORY) };
    const visits = this.visits.slice(0, this.count);
    const latest = itemAt(visits, slot);
    latest.image.set(image);
    latest.residual.set(image);
    addScaled(latest.residual, -1, guess);
    for (const [index, visit] of visits.entries()) {
      latest.products[index] = visit.products[slot] = dot(visit.residual, latest.residual);
    }

    const system = visits.map(({ products }, index) => {
      const row = Float64Array.of(...products.subarray(0, visits.length), 1);
      row[index] = (row[index] ?? 0) * (1 + REGULARISER);
      return row;
    });
    const weights = solveSystem(system);
    const total = weights.reduce((sum, weight) => sum + weight);
    guess.set(image);
    if (!Number.isFinite(1 / total + total)) return;
    guess.fill(0);
    for (const [index, visit] of visits.entries()) addScaled(guess, itemAt(weights, index) / total, visit.image);
  }
}
