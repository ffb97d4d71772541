import type { FighterId } from "../../../../rules/rule-set.ts";
import type { Cell } from "../board/cell.ts";
import type { Stat } from "../sheet/stats.ts";
import type { Status } from "../sheet/statuses.ts";
import type { HoldKind, Stance, Unit } from "./commands.ts";
import type { TacticsOutcome } from "./outcome.ts";
import type { TacticsSettings } from "./settings.ts";
import type { Attack, Task } from "./tasks.ts";

export interface Affliction {
  readonly status: Status;
  /** The turn on which it was last inflicted. */
  readonly since: number;
  /** The recovery checks that it has outlasted. */
  readonly checks: number;
  /** Who inflicted it last, if anyone did. */
  readonly source: FighterId | null;
}

/** Its modifiers and traits are those of the caster's skill. */
export interface Buff {
  readonly caster: FighterId;
  readonly skill: number;
  /** Left to run, this one included. */
  readonly turns: number;
  /** The places of the skill's conditional clauses that held as it was declared. */
  readonly met?: readonly number[];
}

/** A timed modifier from an adjustment. */
export interface AgreedModifier {
  readonly stat: Stat;
  readonly amount: number;
  readonly turns: number;
}

export interface Fighter {
  readonly hp: number;
  readonly ap: number;
  /** Null before placement. */
  readonly cell: Cell | null;
  /** Null while standing. */
  readonly out: "fallen" | "conceded" | null;
  /** In the order inflicted. */
  readonly statuses: readonly Affliction[];
  readonly buffs: readonly Buff[];
  readonly modifiers: readonly AgreedModifier[];
  /** A 溜 skill, and the turn on which it can be released. */
  readonly charge: { readonly skill: number; readonly turn: number } | null;
  /** Slots ended in a row below altitude 0. */
  readonly slotsSubmerged: number;

  // The rest is reset each turn.
  readonly reaction: { readonly total: number; readonly stat: number } | null;
  readonly waited: boolean;
  readonly stances: readonly Stance[];
  readonly attacksTaken: number;
}

/** It lasts only while both share a cell, so its barred cells are the neighbours of theirs. */
export interface Hold {
  readonly kind: HoldKind;
  readonly holder: FighterId;
  readonly target: FighterId;
  readonly exit: Cell | null;
}

/** かばう. It does nothing while the two are apart. */
export interface Cover {
  readonly coverer: FighterId;
  readonly target: Unit;
}

export interface Objective {
  /** Null while there is none. */
  readonly cell: Cell | null;
  readonly destroyed: number;
  readonly attacksTaken: number;
}

/** A slot that has begun. */
export interface Slot {
  readonly fighter: FighterId;
  /** The actions still to take. */
  readonly sub: boolean;
  readonly mains: number;
  /** The 瞬付 buffs used so far. */
  readonly instants?: number;
  /** The paralysis or mind status that took its actions. */
  readonly lostTo: Status | null;
}

export interface TacticsState {
  readonly settings: TacticsSettings;
  readonly turn: number;
  readonly fighters: readonly Fighter[];
  /** This turn's order, with 待機 applied and the fallen left in. Empty until 反応 is settled. */
  readonly order: readonly FighterId[];
  /** The place in `order` of the slot that is open or under way. */
  readonly position: number;
  readonly slot: Slot | null;
  readonly holds: readonly Hold[];
  /** Earliest first. */
  readonly covers: readonly Cover[];
  /** Null on a field that has none. */
  readonly objective: Objective | null;
  /** The attack under way. */
  readonly attack: Attack | null;
  /** What the referee has still to do, as a stack: the last task is the one that waits for a roll or a decision. */
  readonly agenda: readonly Task[];
  readonly outcome: TacticsOutcome | null;
}
