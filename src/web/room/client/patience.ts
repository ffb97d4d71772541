// A dead network gives no error, so whatever is asked of the server is given up after a silence.

const USUAL_MS = 4000;
const LONGEST_MS = 10_000;
/** A very slow network looks dead too, so after each such stretch of silence the tries get the longest wait. */
const LONG_TRY_EVERY_MS = 20_000;

let silences = 0;
/** When the first try that failed began, or the last long one. Undefined while the server answers. */
let silentSince: number | undefined;
let lastAnswerMs = 0;

/** Numbers the silences, from 1. */
export const lastSilence = (): number => silences;

export interface Wait {
  answered(): void;
  cancel(): void;
}

/** Calls `onSilence` unless the wait is ended in time. `extraMs` is for a request that takes a while to send. */
export function awaitAnswer(onSilence: () => void, extraMs = 0): Wait {
  const begun = performance.now();
  const long = begun - (silentSince ?? begun) >= LONG_TRY_EVERY_MS;
  const allowed = long ? LONGEST_MS : Math.min(LONGEST_MS, Math.max(USUAL_MS, 2 * lastAnswerMs));
  const timer = setTimeout(() => {
    silences++;
    if (long || silentSince === undefined) silentSince = begun;
    onSilence();
  }, allowed + extraMs);
  return {
    answered() {
      clearTimeout(timer);
      silentSince = undefined;
      lastAnswerMs = performance.now() - begun - extraMs;
    },
    cancel: () => clearTimeout(timer),
  };
}

const LONGEST_PAUSE_MS = 3000;

/** How long to hold back before the next try. The time that the failed one took counts towards it. */
export function pauseAfter(failures: number, triedAt: number): number {
  const pause = Math.min(LONGEST_PAUSE_MS, 300 * 2 ** failures) * (0.75 + Math.random() / 4);
  return Math.max(0, triedAt + pause - performance.now());
}
