import type { FighterId } from "../../../../rules/rule-set.ts";
import type { EffectId } from "../board/field.ts";
import type { Status } from "../sheet/statuses.ts";
import type { Stance } from "./commands.ts";

/** Why a stat differs from the sheet's. */
export type ChangeCause = Readonly<
  | { type: "status"; status: Status }
  | { type: "stance"; stance: Stance }
  | { type: "buff"; caster: FighterId; skill: number }
  /** By its place in the sheet's sources. */
  | { type: "passive"; fighter: FighterId; source: number }
  | { type: "power"; power: "strikes" | "vengeance" | "resistance-cut" | "resistance-halved" }
  | { type: "field"; effect: EffectId }
  | { type: "adjustment" }
  | { type: "airborne" }
  | { type: "skill" }
  | { type: "one-off" }
  /** The profile's 命中 by range and distance, and its 抵抗 by grade. */
  | { type: "range" }
  | { type: "grade" }
  /** The third and later attacks on one defender in a turn, and EXA's later rolls. */
  | { type: "repetition" }
>;

/** A halving or a multiplication is given as the difference that it made. */
export interface Change {
  readonly cause: ChangeCause;
  readonly amount: number;
}

/** A stat with its working: `base` and the changes add up to `total`, but for the lower limits of HP, AP and 機動力. */
export interface Value {
  readonly base: number;
  readonly changes: readonly Change[];
  readonly total: number;
}

export const plain = (base: number): Value => ({ base, changes: [], total: base });

export const changed = (value: Value, cause: ChangeCause, amount: number | undefined): Value =>
  amount ? { base: value.base, changes: [...value.changes, { cause, amount }], total: value.total + amount } : value;
