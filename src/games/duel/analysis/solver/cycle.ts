import type { Work } from "../../../../analysis/work.ts";
import { blendedIteration, type Iteration, pinnedIteration, plainIteration } from "./iteration.ts";
import { addToAll, widestGap } from "./vectors.ts";

/** Positions that lead back to each other, as a step from a guess at their scores to a better one. */
export interface Cycle {
  /** The guess, which `step` reads. It ends up holding the answer. */
  readonly scores: Float64Array;
  step(image: Float64Array): void;
  /** Between equals a step is one turn, and the table serves both seats. Otherwise it is two turns. */
  readonly mirrored: boolean;
  readonly endlessHealing: boolean;
}

/** "settled" scores no longer move, but play lasts too long for their error to be bounded. */
export type Convergence = "proven" | "settled" | "unsettled";

const MAX_PROOF_STEPS = 40;
/** Differences below this may be rounding alone. */
const NOISE = 1e-14;

/**
 * Proves the scores right to within `error`. A step keeps scores in order and never widens a gap, so if scores that
 * start `error` too high come strictly back inside, the true ones lie below that start; and likewise from below.
 */
function* prove(cycle: Cycle, image: Float64Array, error: number, progress: number): Work<boolean> {
  const answer = cycle.scores.slice();
  let proven = true;
  // In a mirrored cycle, one side's upper bound is the other's lower bound.
  for (const shift of cycle.mirrored ? [error] : [error, -error]) {
    addToAll(cycle.scores, shift);
    let inside = false;
    for (let steps = 1; proven && !inside && steps <= MAX_PROOF_STEPS; steps++) {
      cycle.step(image);
      cycle.scores.set(image);
      inside = (!cycle.mirrored || steps % 2 === 0) && widestGap(image, answer) < error - 10 * NOISE;
      yield progress;
    }
    proven = inside;
    cycle.scores.set(answer);
  }
  return proven;
}

function iterationFor({ scores, mirrored, endlessHealing }: Cycle): Iteration {
  if (!endlessHealing) return plainIteration();
  return mirrored ? blendedIteration() : pinnedIteration(scores);
}

export function* solveCycle(cycle: Cycle, error: number, maxSteps: number): Work<Convergence> {
  const image = new Float64Array(cycle.scores.length);
  const advance = iterationFor(cycle);
  // A proof needs a residual below the error divided by the length of play, so each failure asks for a smaller one.
  const firstTry = error * (cycle.endlessHealing ? 2e-3 : 2e-2);
  let tolerance = firstTry;
  let progress = 0;
  for (let steps = 0; steps < maxSteps; steps++) {
    cycle.step(image);
    const residual = widestGap(image, cycle.scores);
    progress = Math.max(progress, 0.9 * Math.min(1, Math.log(residual) / Math.log(firstTry)));
    yield progress;
    if (residual <= tolerance) {
      if (yield* prove(cycle, image, error, progress)) return "proven";
      if (residual <= NOISE) return "settled";
      tolerance = Math.max(NOISE, residual / 300);
    } else advance(cycle.scores, image);
  }
  return "unsettled";
}
