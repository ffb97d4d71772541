import type { FighterId } from "../../../rules/rule-set.ts";
import type { ActionCommand } from "./commands.ts";
import type { Ability } from "./roll.ts";
import type { DuelSettings } from "./settings.ts";

export interface Duelist {
  readonly hp: number;
  readonly initiative: number | null;
  readonly ability: Ability | null;
  /** The last turn on which the ability cannot be changed. */
  readonly lockedThrough: number;
  readonly healsUsed: number;
  readonly survivalsUsed: number;
  /** Due to this fighter when the turn ends. */
  readonly damage: number;
  readonly healing: number;
}

export interface DuelOutcome {
  readonly winners: readonly FighterId[];
  readonly cause: "knockout" | "turn-cap" | "concession" | "agreement";
}

export type Phase =
  | { readonly type: "initiative" }
  | { readonly type: "ability"; readonly fighter: FighterId }
  | { readonly type: "action"; readonly fighter: FighterId }
  | { readonly type: "roll"; readonly fighter: FighterId; readonly action: ActionCommand }
  | { readonly type: "survival"; readonly waiting: readonly FighterId[] }
  | { readonly type: "over" };

export interface DuelState {
  readonly settings: DuelSettings;
  readonly turn: number;
  /** This turn's first mover, once initiative is settled. */
  readonly first: FighterId | null;
  readonly phase: Phase;
  readonly fighters: readonly [Duelist, Duelist];
  readonly outcome: DuelOutcome | null;
}

export const BOTH: readonly FighterId[] = [0, 1];

export const opponentOf = (fighter: FighterId): FighterId => 1 - fighter;

export const duelist = (state: DuelState, fighter: FighterId): Duelist => state.fighters[fighter === 0 ? 0 : 1];

export const maxHp = (state: DuelState, fighter: FighterId): number =>
  state.settings.fighters[fighter === 0 ? 0 : 1].hp;

// These two run on every step, and name each field because spreading an object takes several times as long.

export function withPhase(state: DuelState, phase: Phase, turn = state.turn, first = state.first): DuelState {
  return { settings: state.settings, turn, first, phase, fighters: state.fighters, outcome: state.outcome };
}

export function withDuelist(state: DuelState, fighter: FighterId, change: Partial<Duelist>): DuelState {
  const before = duelist(state, fighter);
  const after: Duelist = {
    hp: change.hp ?? before.hp,
    initiative: change.initiative === undefined ? before.initiative : change.initiative,
    ability: change.ability === undefined ? before.ability : change.ability,
    lockedThrough: change.lockedThrough ?? before.lockedThrough,
    healsUsed: change.healsUsed ?? before.healsUsed,
    survivalsUsed: change.survivalsUsed ?? before.survivalsUsed,
    damage: change.damage ?? before.damage,
    healing: change.healing ?? before.healing,
  };
  const { settings, turn, first, phase, outcome } = state;
  const fighters: DuelState["fighters"] = fighter === 0 ? [after, state.fighters[1]] : [state.fighters[0], after];
  return { settings, turn, first, phase, fighters, outcome };
}

/** Turns of lock left, this one included. Infinite where the house rules allow no changes. */
export const lockLeft = (state: DuelState, fighter: FighterId): number =>
  state.settings.abilityLock === null ? Infinity : Math.max(0, duelist(state, fighter).lockedThrough - state.turn + 1);

export const healsLeft = (state: DuelState, fighter: FighterId): number =>
  (state.settings.healLimit ?? Infinity) - duelist(state, fighter).healsUsed;

export const survivalsLeft = (state: DuelState, fighter: FighterId): number =>
  (state.settings.survivalLimit ?? Infinity) - duelist(state, fighter).survivalsUsed;
