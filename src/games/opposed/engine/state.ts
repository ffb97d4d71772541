import { itemAt } from "../../../rules/result.ts";
import type { FighterId, Outcome } from "../../../rules/rule-set.ts";
import type { Roll } from "./exchange.ts";
import type { OpposedSettings } from "./settings.ts";

export interface Combatant {
  readonly hp: number;
  readonly revivalsUsed: number;
  /** Null until they are out. It rises with each fall, and those who fall at once share it. */
  readonly out: number | null;
  readonly conceded: boolean;
  /** Their 先攻判定, and its repeats after ties. */
  readonly initiative: readonly number[];
}

export type Phase = Readonly<
  | { type: "initiative"; waiting: readonly FighterId[] }
  | { type: "choice"; attacker: FighterId }
  | { type: "attack"; attacker: FighterId; target: FighterId }
  | { type: "defense"; attacker: FighterId; target: FighterId; attack: Roll }
  | { type: "damage"; attacker: FighterId; target: FighterId; bonus: number }
  /** The attack is settled. A state rests here only for 復活. */
  | { type: "settled" }
  | { type: "over" }
>;

export interface OpposedOutcome extends Outcome {
  readonly cause: "knockout" | "turn-cap" | "concession" | "agreement";
  readonly places: readonly number[];
}

export interface OpposedState {
  readonly settings: OpposedSettings;
  readonly turn: number;
  readonly fighters: readonly Combatant[];
  /** This turn's, with those who are out left in. Empty until 先攻判定 is settled. */
  readonly order: readonly FighterId[];
  /** The attacker's place in `order`. */
  readonly position: number;
  readonly phase: Phase;
  /** Those at HP 0 who have 復活 to roll, before the phase goes on. */
  readonly downed: readonly FighterId[];
  readonly outcome: OpposedOutcome | null;
}

// A state's fields are named one by one, which is much faster than a spread. `changed` is for the rarer steps.

export const changed = (state: OpposedState, change: Partial<OpposedState>): OpposedState => ({
  settings: state.settings,
  turn: change.turn ?? state.turn,
  fighters: change.fighters ?? state.fighters,
  order: change.order ?? state.order,
  position: change.position ?? state.position,
  phase: change.phase ?? state.phase,
  downed: change.downed ?? state.downed,
  outcome: change.outcome ?? state.outcome,
});

export const inPhase = (
  state: OpposedState,
  phase: Phase,
  position = state.position,
  turn = state.turn,
  order = state.order,
): OpposedState => ({
  settings: state.settings,
  turn,
  fighters: state.fighters,
  order,
  position,
  phase,
  downed: state.downed,
  outcome: state.outcome,
});

/** `itemAt` is slow from seeing every kind of list, so it is left only the error. */
export const combatant = (state: OpposedState, fighter: FighterId): Combatant =>
  state.fighters[fighter] ?? itemAt(state.fighters, fighter);
export const maxHp = (state: OpposedState, fighter: FighterId): number => itemAt(state.settings.fighters, fighter).hp;
export const isStanding = (state: OpposedState, fighter: FighterId): boolean => state.fighters[fighter]?.out === null;

export function withCombatant(state: OpposedState, fighter: FighterId, change: Partial<Combatant>): OpposedState {
  const own = combatant(state, fighter);
  const { hp = own.hp, revivalsUsed = own.revivalsUsed, out = own.out } = change;
  const { conceded = own.conceded, initiative = own.initiative } = change;
  const { settings, turn, order, position, phase, downed, outcome } = state;
  const fighters = state.fighters.slice();
  fighters[fighter] = { hp, revivalsUsed, out, conceded, initiative };
  return { settings, turn, fighters, order, position, phase, downed, outcome };
}

/** In listed order, but for `except`. */
export function standing(state: OpposedState, except?: FighterId): FighterId[] {
  const found: FighterId[] = [];
  for (let fighter = 0; fighter < state.fighters.length; fighter++) {
    if (fighter !== except && isStanding(state, fighter)) found.push(fighter);
  }
  return found;
}

export function revivalsLeft(state: OpposedState, fighter: FighterId): number {
  const { revival, revivalLimit } = state.settings;
  return revival === null ? 0 : (revivalLimit ?? Infinity) - combatant(state, fighter).revivalsUsed;
}
