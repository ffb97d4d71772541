import { Anderson } from "./anderson.ts";
import { addScaled, addToAll, widestGap } from "./vectors.ts";

/** Moves a guess at the scores on, given the image that one step made of it. It may overwrite the image. */
export type Iteration = (guess: Float64Array, image: Float64Array) => void;

/** Fastest where healing is limited: every duel is then short, and no error lingers. */
export const plainIteration = (): Iteration => (guess, image) => guess.set(image);

/** Between equals, the error that lingers flips sign as the seats swap, so a blend of recent steps cancels it. */
export function blendedIteration(): Iteration {
  const anderson = new Anderson();
  return (guess, image) => anderson.advance(guess, image);
}

const FIRST_STRIDE = 0.02;
/** A level's drift is trusted once the other scores move by less than this share of it. */
const SETTLED = 0.2;

/**
 * Between fighters who differ, an error in the overall level of the scores fades only as fast as duels end, which
 * can take thousands of turns. So the score at full HP is pinned to a trial level, the others settle around it
 * quickly, and the level's drift shows which way the true one lies. Secant steps find where the drift is zero.
 */
export function pinnedIteration(start: Float64Array): Iteration {
  const anderson = new Anderson();
  const pin = start.length - 1;
  const bracket = { low: 0, high: 1 };
  let level = start[pin] ?? 0;
  let last: { level: number; drift: number; scores: Float64Array } | undefined;

  function nextLevel(drift: number): number {
    bracket[drift > 0 ? "low" : "high"] = level;
    const { low, high } = bracket;
    const stride = last ? (drift * (last.level - level)) / (drift - last.drift) : Math.sign(drift) * FIRST_STRIDE;
    if (level + stride > low && level + stride < high) return level + stride;
    // Drifts are approximate, so an end of the bracket that keeps being hit gives way.
    if (drift > 0) bracket.high = Math.min(1, high + (high - low));
    else bracket.low = Math.max(0, low - (high - low));
    return (low + high) / 2;
  }

  return (guess, image) => {
    const drift = (image[pin] ?? 0) - level;
    addToAll(image, -drift);
    if (widestGap(image, guess) >= SETTLED * Math.abs(drift)) return anderson.advance(guess, image);

    const next = nextLevel(drift);
    guess.set(image);
    if (last && last.level !== level) {
      const share = (next - level) / (level - last.level);
      addScaled(guess, share, image);
      addScaled(guess, -share, last.scores);
    } else addToAll(guess, next - level);
    last = { level, drift, scores: last?.scores ?? image.slice() };
    last.scores.set(image);
    level = next;
    anderson.forget();
  };
}
