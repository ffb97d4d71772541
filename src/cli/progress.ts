import { setImmediate } from "node:timers/promises";
import type { Work } from "../analysis/work.ts";
import { percent } from "../text/analysis/figures.ts";
import { ANALYSIS_WORDS } from "../text/analysis/words.ts";
import type { Language } from "../text/language.ts";

const REDRAW_MS = 100;
const BAR_WIDTH = 24;
const CLEAR_LINE = "\r\x1b[K";
const INTERRUPTED = 130;

/** Runs long work with a progress bar, if standard error is a terminal. Ctrl+C ends the process with a message. */
export async function withProgress<Value>(work: Work<Value>, language: Language): Promise<Value> {
  const words = ANALYSIS_WORDS[language];
  const draw = (text: string) => process.stderr.isTTY && process.stderr.write(CLEAR_LINE + text);
  const cancel = () => {
    draw("");
    console.error(words.cancelled);
    process.exit(INTERRUPTED);
  };
  process.once("SIGINT", cancel);
  try {
    for (let drawnAt = performance.now(); ; ) {
      const slice = work.next();
      if (slice.done) return slice.value;
      if (performance.now() - drawnAt < REDRAW_MS) continue;
      const bar = "#".repeat(Math.round(slice.value * BAR_WIDTH)).padEnd(BAR_WIDTH, ".");
      draw(`${words.working} [${bar}] ${percent(slice.value, 0)}`);
      // A signal is only handled between turns of the event loop.
      await setImmediate();
      drawnAt = performance.now();
    }
  } finally {
    draw("");
    process.off("SIGINT", cancel);
  }
}
