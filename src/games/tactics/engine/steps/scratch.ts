import type { FighterId } from "../../../../rules/rule-set.ts";
import { dieShape, lowestSuccess, type RollKind, type Test } from "../model/dice.ts";
import type { TacticsEvent } from "../model/events.ts";
import type { TacticsRequest, TacticsRoll } from "../model/requests.ts";
import { fighterAt, slotOf } from "../model/roster.ts";
import type { Fighter, Slot, TacticsState } from "../model/state.ts";
import type { Task, TaskOf } from "../model/tasks.ts";

type Writable<Shape> = { -readonly [Key in keyof Shape]: Shape[Key] };

/** A private copy of the state, which one step changes in place. Whatever it holds is replaced, never changed. */
export interface Scratch extends Writable<TacticsState> {
  readonly fighters: Fighter[];
  readonly agenda: Task[];
  readonly events: TacticsEvent[];
}

/** Named one by one, since this runs at every step and is several times faster than a spread. */
export const stateOf = (state: TacticsState): TacticsState => ({
  settings: state.settings,
  turn: state.turn,
  fighters: state.fighters,
  order: state.order,
  position: state.position,
  slot: state.slot,
  holds: state.holds,
  covers: state.covers,
  objective: state.objective,
  attack: state.attack,
  agenda: state.agenda,
  outcome: state.outcome,
});

export const scratchOf = (state: TacticsState): Scratch =>
  Object.assign(stateOf(state), { fighters: [...state.fighters], agenda: [...state.agenda], events: [] });

export function emit(scratch: Scratch, event: TacticsEvent): void {
  scratch.events.push(event);
}

/** These come next, in the order given, before whatever was already to do. */
export function schedule(scratch: Scratch, ...tasks: Task[]): void {
  scratch.agenda.push(...tasks.reverse());
}

export function update(scratch: Scratch, fighter: FighterId, change: Partial<Fighter>): void {
  scratch.fighters[fighter] = { ...fighterAt(scratch, fighter), ...change };
}

export function updateSlot(scratch: Scratch, change: Partial<Slot>): void {
  scratch.slot = { ...slotOf(scratch), ...change };
}

/** How one type of task is carried out. */
export interface Procedure<Of extends Task> {
  /** What the task waits for, if anything. An adjustment or a fall can take the need away, so it is asked afresh. */
  ask?(state: TacticsState, task: Of): TacticsRequest | TacticsRequest[] | null;
  /** Takes the answer to a roll. */
  roll?(scratch: Scratch, task: Of, die: number, roller: FighterId): void;
  /** Takes the answer to a skippable roll, which is null if it was not rolled. */
  check?(scratch: Scratch, task: Of, die: number | null): void;
  /** What happens when there is nothing to ask. */
  run?(scratch: Scratch, task: Of): void;
}

export type Procedures<Type extends Task["type"]> = { readonly [Each in Type]: Procedure<TaskOf<Each>> };

type Details = Omit<TacticsRoll, "type" | "fighter" | "kind" | "shape">;

export const askRoll = (state: TacticsState, fighter: FighterId, kind: RollKind, details?: Details): TacticsRoll =>
  Object.assign({ type: "roll" as const, fighter, kind, shape: dieShape(state.settings) }, details);

/** A check is moot if no face passes it, or if `details` say that passing it would change nothing. */
export function askCheck(
  state: TacticsState,
  fighter: FighterId,
  kind: RollKind,
  test: Test,
  details?: Details,
): TacticsRoll {
  const { stat, luck } = test;
  const needs = lowestSuccess(test);
  const moot = details?.moot === true || needs > dieShape(state.settings).max;
  return Object.assign(
    askRoll(state, fighter, kind, details),
    { stat, needs, skippable: true, moot },
    luck && { luck },
  );
}
