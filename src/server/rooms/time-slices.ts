/** The milliseconds for which one room's work may keep the others waiting. */
const SLICE = 4;

/** For a loop to ask after each step. It says yes once in each slice of time, and the loop then lets others run. */
export function timeSlices(): () => boolean {
  let end: number | undefined;
  return () => {
    const now = performance.now();
    end ??= now + SLICE;
    if (now < end) return false;
    end = undefined;
    return true;
  };
}
