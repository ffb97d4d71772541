import "../app/no-eval.ts";
import { expose, type Remote, releaseProxy } from "comlink";
import type { Work } from "../../analysis/work.ts";
import { JOBS, type JobName } from "./jobs.ts";

/** How long one job runs before the others, and any cancellation, get their turn. */
const SPELL_MS = 50;

const running = new Set<number>();

const worker = {
  /** Gives undefined if it was cancelled. */
  async run(id: number, name: JobName, input: unknown, report: (progress: number) => void): Promise<unknown> {
    const work: Work<unknown> = JOBS[name](input as never);
    running.add(id);
    try {
      for (let since = performance.now(); running.has(id); ) {
        const slice = work.next();
        if (slice.done) return slice.value;
        if (performance.now() - since < SPELL_MS) continue;
        report(slice.value);
        await new Promise((resume) => setTimeout(resume));
        since = performance.now();
      }
    } finally {
      running.delete(id);
      (report as Remote<typeof report>)[releaseProxy]();
    }
  },
  cancel(id: number): void {
    running.delete(id);
  },
};

export type AnalysisWorker = typeof worker;

expose(worker);
