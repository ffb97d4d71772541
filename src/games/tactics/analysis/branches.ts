import { itemAt } from "../../../rules/result.ts";
import type { Step } from "../../../rules/rule-set.ts";
import type { Tactics } from "../engine/game.ts";
import type { TacticsEvent } from "../engine/model/events.ts";
import type { TacticsDecision } from "../engine/model/requests.ts";
import type { TacticsState } from "../engine/model/state.ts";
import type { Task } from "../engine/model/tasks.ts";
import { perform } from "../engine/steps/actions.ts";
import { advance, answer, requestsOf } from "../engine/steps/agenda.ts";
import { schedule, scratchOf } from "../engine/steps/scratch.ts";
import { chanceFrom } from "./clash.ts";

export interface Branch {
  readonly state: TacticsState;
  readonly events: readonly TacticsEvent[];
  readonly chance: number;
}

/** The steps of the referee that a count may still take. Below 0 it has run out, and what it found is not the whole. */
export interface Allowance {
  steps: number;
}

/** The first cell for a push is downward only if it is the only one, so no fall is counted that could be declined. */
export const decided = (state: TacticsState, decision: TacticsDecision): Step<Tactics> =>
  perform(
    state,
    decision.fighter,
    decision.kind === "push" ? { type: "push", cell: itemAt(decision.cells, 0) } : { type: "resume" },
  );

/** Each way that the open request can go. It is a check, which passes or fails, or the pick for a push. */
function forks(state: TacticsState): [Step<Tactics>, number][] {
  const request = itemAt(requestsOf(state), 0);
  if (request.type === "decision") return [[decided(state, request), 1]];
  const passes = request.moot ? 0 : chanceFrom(state.settings, request.needs ?? Infinity);
  const ways: [Step<Tactics>, number][] = [];
  if (passes > 0) ways.push([answer(state, request.fighter, request.shape.max), passes]);
  if (passes < 1) ways.push([answer(state, request.fighter, null), 1 - passes]);
  return ways;
}

/** Has the referee carry out these tasks from a state with an empty agenda, in every way that their checks can go. */
export function branchesOf(state: TacticsState, tasks: readonly Task[], allowance: Allowance): Branch[] {
  const scratch = scratchOf(state);
  schedule(scratch, ...tasks);
  const first = advance(scratch);
  const branches: Branch[] = [{ state: first.state, events: first.events, chance: 1 }];
  const settled: Branch[] = [];
  for (const branch of branches) {
    if (--allowance.steps < 0) break;
    if (branch.state.agenda.length === 0) settled.push(branch);
    else {
      for (const [next, chance] of forks(branch.state)) {
        branches.push({
          state: next.state,
          events: [...branch.events, ...next.events],
          chance: branch.chance * chance,
        });
      }
    }
  }
  return settled;
}
