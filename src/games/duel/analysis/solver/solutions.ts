import { type Budget, LOCAL_BUDGET } from "../../../../analysis/bot.ts";
import type { Work } from "../../../../analysis/work.ts";
import type { DuelSettings } from "../../engine/settings.ts";
import { matchupKey, openingMatchups } from "./matchup.ts";
import { type Solved, solveDuel } from "./solve.ts";
import { longestLock } from "./stances.ts";

interface Job {
  readonly work: Work<Solved>;
  solved?: Solved;
}

/** Jobs by house rules, the most recently used last. */
const jobs = new Map<string, Job>();
const MAX_JOBS = 32;
/** In budgets. */
const MAX_KEPT = 3;

function positionsOf({ solved }: Job, budget: Budget): number {
  if (!solved) return budget.positions;
  return solved.ok ? [...solved.value.tables.values()].reduce((sum, table) => sum + table.length, 0) : 0;
}

function makeRoom(budget: Budget): void {
  let kept = [...jobs.values()].reduce((sum, job) => sum + positionsOf(job, budget), 0);
  for (const [key, job] of jobs) {
    if (jobs.size < MAX_JOBS && kept <= budget.positions * (MAX_KEPT - 1)) return;
    jobs.delete(key);
    kept -= positionsOf(job, budget);
  }
}

const keys = new WeakMap<DuelSettings, string>();

/** Of a start, only what changes the tables counts: one solution has every HP and ability. */
function rulesKey(settings: DuelSettings): string {
  const key =
    keys.get(settings) ??
    JSON.stringify({
      ...settings,
      fighters: settings.fighters.map(({ hp }) => hp),
      notes: [],
      start: [longestLock(settings), ...openingMatchups(settings).map(matchupKey)],
    });
  keys.set(settings, key);
  return key;
}

/** `solveDuel`, remembered. Callers who ask at the same time share one solve, and one who gives up leaves it resumable. */
export function* solutionFor(settings: DuelSettings, budget: Budget = LOCAL_BUDGET): Work<Solved> {
  const key = `${budget.positions} ${rulesKey(settings)}`;
  let job = jobs.get(key);
  if (!jobs.delete(key)) makeRoom(budget);
  job ??= { work: solveDuel(settings, budget) };
  jobs.set(key, job);
  while (!job.solved) {
    const slice = job.work.next();
    if (slice.done) job.solved = slice.value;
    else yield slice.value;
  }
  return job.solved;
}
