import { setImmediate } from "node:timers/promises";
import type { Work } from "../analysis/work.ts";
import { percent } from "../text/analysis/figures.ts";
import { PROGRESS_WORDS } from "../text/analysis/words.ts";
import type { Language } from "../text/language.ts";

const REDRAW_MS = 100;
const BAR_WIDTH = 24;
const CLEAR_LINE = "\r\x1b[K";
const INTERRUPTED = 130;

const draw = (text: string) => process.stderr.isTTY && process.stderr.write(CLEAR_LINE + text);

/** From now on, Ctrl+C clears any progress bar and ends the process with a message, after any last `words`. */
export function cancelOnInterrupt(language: Language, words?: () => string | undefined): void {
  process.once("SIGINT", () => {
    draw("");
    const last = words?.();
    if (last) console.log(last);
    console.error(PROGRESS_WORDS[language].cancelled);
    process.exit(INTERRUPTED);
  });
}

/** Runs long work, with a progress bar if standard error is a terminal. */
export async function withProgress<Value>(work: Work<Value>, language: Language): Promise<Value> {
  let drawnAt = performance.now();
  let slice = work.next();
  for (; !slice.done; slice = work.next()) {
    if (performance.now() - drawnAt < REDRAW_MS) continue;
    const bar = "#".repeat(Math.round(slice.value * BAR_WIDTH)).padEnd(BAR_WIDTH, ".");
    draw(`${PROGRESS_WORDS[language].working} [${bar}] ${percent(slice.value, 0)}`);
    // A signal is only handled between turns of the event loop.
    await setImmediate();
    drawnAt = performance.now();
  }
  draw("");
  return slice.value;
}
