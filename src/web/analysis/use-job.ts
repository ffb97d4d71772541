import { useEffect, useMemo, useState } from "react";
import type { RuleJobs } from "../../analysis/rule-analysis.ts";
import type { ResultOf } from "../../analysis/work.ts";
import { startJob } from "./client.ts";
import type { JobInput, JobName, JobOutput } from "./jobs.ts";

type Status = "running" | "done" | "cancelled" | "failed";

export interface Job<Value = unknown> {
  readonly status: Status | "idle";
  readonly progress: number;
  /** The answer for the current input. */
  readonly value: Value | undefined;
  /** The last answer for any input, to keep a place filled while the next is found. */
  readonly latest: Value | undefined;
  /** What has been found so far for the current input, by a job that can tell. */
  readonly interim?: Value;
  cancel(): void;
  retry(): void;
}

interface Run<Value> {
  readonly input?: unknown;
  readonly status: Status;
  readonly progress: number;
  readonly latest?: Value;
  readonly interim?: Value;
}

/** Runs a job in the worker whenever `input` becomes another object, and not while it is null. */
export function useJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name> | null,
  delayMs = 0,
): Job<JobOutput<Name>> {
  const [run, setRun] = useState<Run<JobOutput<Name>>>({ status: "running", progress: 0 });
  if (run.input !== input) setRun({ input, status: "running", progress: 0, latest: run.latest });
  const status = input === null ? "idle" : run.input === input ? run.status : "running";
  const running = status === "running";

  useEffect(() => {
    if (!running || input === null) return;
    const update = (change: Partial<Run<JobOutput<Name>>>) =>
      setRun((now) => (now.input === input ? { ...now, ...change } : now));
    let cancel: (() => void) | undefined;
    const timer = setTimeout(() => {
      cancel = startJob(name, input, {
        progress: (progress, interim) => update(interim ? { progress, interim } : { progress }),
        done: (latest) => update({ status: "done", latest }),
        failed: () => update({ status: "failed" }),
      });
    }, delayMs);
    return () => {
      clearTimeout(timer);
      cancel?.();
    };
  }, [name, input, running, delayMs]);

  return {
    status,
    progress: run.progress,
    value: status === "done" ? run.latest : undefined,
    latest: run.latest,
    interim: run.input === input ? run.interim : undefined,
    cancel: () => setRun((now) => ({ ...now, status: "cancelled" })),
    retry: () => setRun((now) => ({ ...now, status: "running", progress: 0 })),
  };
}

/** Makes a `useJob` for the jobs of one rule set. */
export function ruleJobHook<Jobs extends RuleJobs>(rules: string) {
  return function useRuleJob<Name extends keyof Jobs & string>(
    name: Name,
    input: Parameters<Jobs[Name]>[1] | null,
    delayMs = 0,
  ) {
    const order = useMemo(() => (input === null ? null : { rules, name, input }), [name, input]);
    return useJob("ruleJob", order, delayMs) as Job<ResultOf<ReturnType<Jobs[Name]>>>;
  };
}
