import type { FighterId } from "../../../../rules/rule-set.ts";
import type { Modifiers } from "../sheet/stats.ts";
import type { Status } from "../sheet/statuses.ts";
import type { Unit } from "./commands.ts";
import type { Fortune } from "./dice.ts";
import type { DamageCause, Grade } from "./events.ts";

/** An attack as it was declared. */
export interface Attack {
  readonly attacker: FighterId;
  /** Null for the normal attack. */
  readonly skill: number | null;
  readonly modifiers: Modifiers;
  /** To the target cell. */
  readonly distance: number;
  /** In listed order, before any かばう. */
  readonly targets: readonly Unit[];
  readonly pause: boolean;
  /** The places of the skill's conditional clauses that held as it was declared. */
  readonly met?: readonly number[];
  /** The n of スプラッシュn. */
  readonly strikes?: number;
}

/** What the later steps need of a 命中 roll. */
export interface AccuracyRoll {
  readonly die: number;
  readonly total: number;
  readonly fortune: Fortune;
}

export interface Hit {
  readonly defender: Unit;
  readonly grade: Grade;
  /** Whether the 防技 check succeeded. */
  readonly defended: boolean;
  /** What an adjustment during the pause made its damage. */
  readonly agreedDamage?: number;
}

/** One step of the rules. Those that need no roll or decision are run at once, so a state never rests on one. */
export type Task = Readonly<
  // A turn
  | { type: "begin-turn" }
  | { type: "place-objective" }
  | { type: "reactions" }
  | { type: "place"; fighter: FighterId }
  | { type: "open-slot" }
  | { type: "end-turn" }
  | { type: "judge" }
  // A slot
  | { type: "status-loss"; fighter: FighterId; status: Status }
  | { type: "trigger"; fighter: FighterId; status: Status }
  | { type: "begin-recovery"; fighter: FighterId }
  | { type: "recovery"; fighter: FighterId; status: Status }
  | { type: "take-actions"; fighter: FighterId }
  | { type: "victim"; fighter: FighterId }
  | { type: "exa"; fighter: FighterId; earlier: number }
  | { type: "act"; fighter: FighterId }
  | { type: "end-slot"; fighter: FighterId }
  | { type: "next-slot" }
  // An attack
  /** `strike` counts the later strikes of スプラッシュ, and `repeat` the repeats of 連 after each. */
  | { type: "accuracy"; repeat: number; strike?: number }
  | { type: "strike"; target: Unit; swing: AccuracyRoll }
  | { type: "evasion"; defender: Unit; swing: AccuracyRoll; evadable: boolean }
  | { type: "grade"; defender: Unit; margin: number; decisive: boolean }
  | { type: "defense"; defender: Unit; grade: Grade }
  | { type: "pause"; hit: Hit }
  | { type: "land"; hit: Hit }
  | { type: "break"; fighter: FighterId }
  | { type: "resistance"; fighter: FighterId; status: Status; grade: Grade }
  | { type: "push"; defender: Unit }
  | { type: "end-attack" }
  // A healing or buff skill
  | { type: "activation"; fighter: FighterId; skill: number; targets: readonly FighterId[]; met?: readonly number[] }
  // Damage
  | { type: "damage"; fighter: FighterId; amount: number; cause: DamageCause }
  | { type: "exf"; fighter: FighterId }
  | { type: "after-damage"; fighter: FighterId; amount: number }
>;

export type TaskOf<Type extends Task["type"]> = Extract<Task, { type: Type }>;
