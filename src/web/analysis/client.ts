import { proxy, type Remote, wrap } from "comlink";
import type { AnalysisWorker } from "./analysis.worker.ts";
import type { JobInput, JobName, JobOutput } from "./jobs.ts";

interface Connection {
  readonly remote: Remote<AnalysisWorker>;
  /** Rejects if the worker can't be loaded, which no call would otherwise notice. */
  readonly broken: Promise<never>;
}

// One worker serves the whole page, so that house rules are solved once for hints, bots and reviews alike.
let connection: Connection | undefined;
let lastId = 0;

function connect(): Connection {
  const worker = new Worker(new URL("./analysis.worker.ts", import.meta.url), { type: "module" });
  const broken = new Promise<never>((_resolve, reject) => {
    worker.onerror = () => {
      worker.terminate();
      connection = undefined;
      reject(new Error("The analysis worker stopped."));
    };
  });
  return { remote: wrap<AnalysisWorker>(worker), broken };
}

interface Listeners<Value> {
  /** `interim` is what a job that can tell has found so far. */
  progress(share: number, interim?: Value): void;
  done(value: Value): void;
  failed(): void;
}

/** Starts a job off the main thread. After the returned function cancels it, no listener is called. */
export function startJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  on: Listeners<JobOutput<Name>>,
): () => void {
  connection ??= connect();
  const { remote, broken } = connection;
  const id = ++lastId;
  let open = true;
  const report = proxy((share: number, interim?: unknown) => open && on.progress(share, interim as JobOutput<Name>));
  Promise.race([remote.run(id, name, input, report), broken])
    .then(
      (value) => open && on.done(value as JobOutput<Name>),
      (error) => {
        console.error(error);
        if (open) on.failed();
      },
    )
    .finally(() => {
      open = false;
    });
  return () => {
    if (open) remote.cancel(id);
    open = false;
  };
}
