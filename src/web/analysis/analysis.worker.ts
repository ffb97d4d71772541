import "../app/no-eval.ts";
import { expose, type Remote, releaseProxy } from "comlink";
import type { Work } from "../../analysis/work.ts";
import { JOBS, type JobName } from "./jobs.ts";

/** How long one job runs before the others, and any cancellation, get their turn. */
const SPELL_MS = 50;

/** The least time between two accounts of what a job has found so far. They grow rarer, as they grow dearer. */
const INTERIM_MS = 200;

const running = new Set<number>();

const worker = {
  /** Gives undefined if it was cancelled. */
  async run(
    id: number,
    name: JobName,
    input: unknown,
    report: (progress: number, interim?: unknown) => void,
  ): Promise<unknown> {
    let soFar: (() => unknown) | undefined;
    const work: Work<unknown> = JOBS[name](input as never, (ask) => {
      soFar = ask;
    });
    const began = performance.now();
    let toldAt = began;
    running.add(id);
    try {
      for (let since = performance.now(); running.has(id); ) {
        const slice = work.next();
        if (slice.done) return slice.value;
        if (performance.now() - since < SPELL_MS) continue;
        const isDue = performance.now() - toldAt > Math.max(INTERIM_MS, (toldAt - began) / 10);
        report(slice.value, isDue ? soFar?.() : undefined);
        if (isDue) toldAt = performance.now();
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
