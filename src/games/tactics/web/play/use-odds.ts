import { useMemo } from "react";
import { type Job, ruleJobHook } from "../../../../web/analysis/use-job.ts";
import type { TACTICS_JOBS } from "../../analysis/jobs.ts";
import { type AttackOdds, quickOdds } from "../../analysis/odds.ts";
import type { AttackCommand } from "../../engine/model/commands.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { tacticsRules } from "../../engine/rules.ts";

const useTacticsJob = ruleJobHook<typeof TACTICS_JOBS>(tacticsRules.id);

export interface ShownOdds extends AttackOdds {
  /** While the figures are only the first strike's, the job that is to bring the rest. */
  readonly awaited?: Job;
}

/** An attack's odds: at once if that is quick, and otherwise its first strike's until the worker has the whole. */
export function useOdds(state: TacticsState, command: AttackCommand | undefined): ShownOdds | undefined {
  const { quick, order } = useMemo(() => {
    const quick = command && quickOdds(state, command);
    return { quick, order: command && !quick?.whole ? { state, command } : null };
  }, [state, command]);
  const job = useTacticsJob("odds", order);
  return quick && (quick.whole ? quick.odds : (job.value ?? { ...quick.odds, awaited: job }));
}
