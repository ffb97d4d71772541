import type { FighterId } from "../rules/rule-set.ts";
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

export function withDuelist(state: DuelState, fighter: FighterId, change: Partial<Duelist>): DuelState {
  const [one, other] = state.fighters;
  return { ...state, fighters: fighter === 0 ? [{ ...one, ...change }, other] : [one, { ...other, ...change }] };
}

/** Turns of lock left, this one included. Infinite where the house rules allow no changes. */
export const lockLeft = (state: DuelState, fighter: FighterId): number =>
  state.settings.abilityLock === null ? Infinity : Math.max(0, duelist(state, fighter).lockedThrough - state.turn + 1);

export const healsLeft = (state: DuelState, fighter: FighterId): number =>
  (state.settings.healLimit ?? Infinity) - duelist(state, fighter).healsUsed;

export const survivalsLeft = (state: DuelState, fighter: FighterId): number =>
  (state.settings.survivalLimit ?? Infinity) - duelist(state, fighter).survivalsUsed;
