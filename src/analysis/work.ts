/**
 * A long computation, cut into slices of a few milliseconds. It yields the share done so far, from 0 to 1, so the
 * caller can show progress, do something else between slices, or cancel by never resuming it.
 */
export type Work<Value> = Generator<number, Value, void>;

export type ResultOf<Of> = Of extends Work<infer Value> ? Value : never;

/** Runs all of the work at once. */
export function finish<Value>(work: Work<Value>): Value {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
  }
}

/** Runs `work` as the stretch of a larger work's progress between `from` and `to`. */
export function* portion<Value>(work: Work<Value>, from: number, to: number): Work<Value> {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
    yield from + (to - from) * slice.value;
  }
}
