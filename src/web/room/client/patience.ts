// A dead network gives no error, so whatever is asked of the server is given up after a silence.

const USUAL_MS = 4000;
const LONGEST_MS = 10_000;
/** A very slow network looks dead too, so one try in this many waits the longest. */
const LONG_TRY_EVERY = 4;

let silences = 0;
let lastAnswerMs = 0;

export interface Wait {
  answered(): void;
  cancel(): void;
}

/** Calls `onSilence` unless the wait is ended in time. `extraMs` is for a request that takes a while to send. */
export function awaitAnswer(onSilence: () => void, extraMs = 0): Wait {
  const long = silences % LONG_TRY_EVERY === LONG_TRY_EVERY - 1;
  const allowed = long ? LONGEST_MS : Math.min(LONGEST_MS, Math.max(USUAL_MS, 2 * lastAnswerMs));
  const due = performance.now() + extraMs;
  const timer = setTimeout(() => {
    silences++;
    onSilence();
  }, allowed + extraMs);
  return {
    answered() {
      clearTimeout(timer);
      silences = 0;
      lastAnswerMs = performance.now() - due;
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
