import { ruleJobHook } from "../../../../web/analysis/use-job.ts";
import type { DUEL_JOBS } from "../../analysis/jobs.ts";
import { duel } from "../../index.ts";

export const useDuelJob = ruleJobHook<typeof DUEL_JOBS>(duel.id);
