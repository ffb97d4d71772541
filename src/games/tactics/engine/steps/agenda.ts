import type { FighterId, Step } from "../../../../rules/rule-set.ts";
import type { Tactics } from "../game.ts";
import type { TacticsDecision, TacticsRequest } from "../model/requests.ts";
import type { TacticsState } from "../model/state.ts";
import type { Task } from "../model/tasks.ts";
import { ATTACK_STEPS } from "./attack.ts";
import { DAMAGE_STEPS } from "./damage.ts";
import { HIT_STEPS } from "./hit.ts";
import { MIND_STEPS } from "./mind.ts";
import { type Procedure, type Procedures, type Scratch, scratchOf, stateOf } from "./scratch.ts";
import { SLOT_STEPS } from "./slot.ts";
import { SUPPORT_STEPS } from "./support.ts";
import { TURN_STEPS } from "./turn.ts";
import { UPKEEP_STEPS } from "./upkeep.ts";

const PROCEDURES: Procedures<Task["type"]> = {
  ...TURN_STEPS,
  ...SLOT_STEPS,
  ...UPKEEP_STEPS,
  ...MIND_STEPS,
  ...ATTACK_STEPS,
  ...HIT_STEPS,
  ...SUPPORT_STEPS,
  ...DAMAGE_STEPS,
};

const procedureFor = (task: Task): Procedure<Task> => PROCEDURES[task.type];

function askedBy(state: TacticsState): readonly TacticsRequest[] {
  const task = state.agenda.at(-1);
  const asked = (task && procedureFor(task).ask?.(state, task)) ?? [];
  return Array.isArray(asked) ? asked : [asked];
}

// Every caller wants the requests of the state that a step has just worked them out for.
const knownRequests = new WeakMap<TacticsState, readonly TacticsRequest[]>();

export const requestsOf = (state: TacticsState): readonly TacticsRequest[] =>
  knownRequests.get(state) ?? askedBy(state);

/** The open decision, or null while the referee waits for a roll, and once the match is over. */
export function decisionOf(state: TacticsState): TacticsDecision | null {
  const [request] = requestsOf(state);
  return request?.type === "decision" ? request : null;
}

/** Works through the agenda until a task has something to ask, or none is left. */
export function advance(scratch: Scratch): Step<Tactics> {
  let requests = askedBy(scratch);
  for (let task = scratch.agenda.at(-1); task && requests.length === 0; task = scratch.agenda.at(-1)) {
    scratch.agenda.pop();
    procedureFor(task).run?.(scratch, task);
    requests = askedBy(scratch);
  }
  const state = stateOf(scratch);
  if (requests.length > 0) knownRequests.set(state, requests);
  return { state, events: scratch.events };
}

/** Answers an open roll. `die` is null for a check that was not rolled. */
export function answer(state: TacticsState, roller: FighterId, die: number | null): Step<Tactics> {
  const scratch = scratchOf(state);
  const task = scratch.agenda.pop();
  if (!task) throw new Error("No roll is open.");
  const procedure = procedureFor(task);
  if (die !== null) procedure.roll?.(scratch, task, die, roller);
  procedure.check?.(scratch, task, die);
  return advance(scratch);
}
