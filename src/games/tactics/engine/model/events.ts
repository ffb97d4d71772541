import type { FighterId } from "../../../../rules/rule-set.ts";
import type { Cell } from "../board/cell.ts";
import type { EffectId } from "../board/field.ts";
import type { AttackKind } from "../sheet/skill.ts";
import type { Modifiers } from "../sheet/stats.ts";
import type { MindStatus, Status } from "../sheet/statuses.ts";
import type { Aim, HoldKind, Stance, TacticsAdjustment, Unit } from "./commands.ts";
import type { Check, Fortune, Sum } from "./dice.ts";
import type { TacticsOutcome } from "./outcome.ts";
import type { Value } from "./value.ts";

/** ライトヒット, クリーンヒット, ハードヒット and スマッシュヒット */
export const GRADES = ["light", "clean", "hard", "smash"] as const;
export type Grade = (typeof GRADES)[number];

/** How 命中 against 回避 came out. */
export type Verdict =
  // A miss
  | "attacker-fumble"
  | "defender-critical"
  | "evaded"
  // A hit with no 防技 check
  | "attacker-critical"
  | "defender-fumble"
  // A hit
  | "higher"
  | "cannot-evade"
  // 必中: a ライトヒット with no 命中度 roll
  | "sure-hit";

/** The working of a hit's damage, up to but not including 恍惚. */
export interface Blow {
  readonly kind: AttackKind;
  readonly power: Value;
  readonly grade: Grade;
  /** `power` × `percent`% is `graded`. */
  readonly percent: number;
  readonly graded: number;
  /** What the 防技 check took off, 弱点 included. */
  readonly reductionPercent: number;
  readonly reduction: number;
  /** 無 or 治癒 on the skill, or 物無 or 神無 on the defender. `damage` is then 0. */
  readonly nullified: "no-damage" | "immunity" | null;
  readonly damage: number;
  /** What `damage` would have been, where an adjustment changed it. */
  readonly unadjusted?: number;
  /** 呪殺, which is added after 恍惚. */
  readonly hex: number;
  /** 固定ダメージ, which is too. */
  readonly fixed?: number;
}

export type DamageCause = Readonly<
  | { type: "attack"; attacker: FighterId; blow: Blow }
  | { type: "status"; status: Status }
  | { type: "recoil" }
  /** 反 and 棘: `percent` of the damage `dealt` to `from`. */
  | { type: "reflection"; from: FighterId; percent: number; dealt: number }
  /** drowning, closing-zone, or downdraft for a fall. */
  | { type: "field"; effect: EffectId }
>;

export type RestoreCause = Readonly<
  | { type: "trait" }
  | { type: "drain"; percent: number; taken: number }
  | { type: "skill"; caster: FighterId; skill: number }
>;

/** The action that a declaration took. A mind status's attack takes none. */
export type Spent = "sub" | "main" | "instant" | null;

/** What attacks and healing or buff skills have in common as they are declared. */
interface Declared {
  fighter: FighterId;
  aim: Aim;
  /** Every cell of the area. */
  cells: readonly Cell[];
  spent: Spent;
  /** The AP paid now, and left. */
  cost: number;
  ap: number;
  /** It releases a 溜 skill. */
  released: boolean;
}

export type TacticsEvent = Readonly<
  | { type: "turn-began"; turn: number }
  | { type: "reaction-rolled"; fighter: FighterId; die: number; stat: Value; total: number }
  | { type: "order-settled"; order: readonly FighterId[] }
  | { type: "placed"; fighter: FighterId; cell: Cell }
  | { type: "waited"; fighter: FighterId }
  | { type: "slot-began"; fighter: FighterId }
  | { type: "slot-ended"; fighter: FighterId; cause: "declared" | "fell" | "actions-lost" }
  | { type: "trigger-rolled"; fighter: FighterId; status: Status; die: number; from: number; triggered: boolean }
  | { type: "recovery-checked"; fighter: FighterId; status: Status; check: Check }
  /** 呪い kept these from their recovery checks. */
  | { type: "recovery-blocked"; fighter: FighterId; statuses: readonly Status[] }
  | { type: "victim-rolled"; fighter: FighterId; die: number; candidates: readonly FighterId[]; victim: FighterId }
  /** By paralysis, or by a mind status with nobody in reach. */
  | { type: "actions-lost"; fighter: FighterId; status: Status }
  /** `mains` is the slot's number of main actions so far. */
  | { type: "exa-checked"; fighter: FighterId; check: Check; mains: number }
  /** `advance` if it is the 移 of an attack. */
  | {
      type: "moved";
      fighter: FighterId;
      full: boolean;
      from: Cell;
      to: Cell;
      cost: number;
      budget: number;
      advance?: true;
    }
  | { type: "stance-taken"; fighter: FighterId; stance: Stance; modifiers: Modifiers }
  | { type: "held"; fighter: FighterId; kind: HoldKind; target: FighterId; exit: Cell | null }
  | { type: "hold-ended"; fighter: FighterId; kind: HoldKind; target: FighterId; cause: "expired" | "parted" | "fell" }
  | { type: "covering"; fighter: FighterId; target: Unit }
  | { type: "charge-began"; fighter: FighterId; skill: number; cost: number; ap: number; turn: number }
  | { type: "charge-lost"; fighter: FighterId; skill: number; cause: "unreleased" | "sealed" }
  | (Declared & {
      type: "attack-declared";
      skill: number | null;
      full: boolean;
      modifiers: Modifiers;
      targets: readonly Unit[];
      compelledBy: MindStatus | null;
    })
  | (Declared & { type: "skill-declared"; skill: number; targets: readonly FighterId[] })
  /** `repeat` counts the repeats of 連, from 0 for the attack itself. `strike` is the nth of スプラッシュ's so many. */
  | {
      type: "accuracy-rolled";
      fighter: FighterId;
      sum: Sum;
      repeat: number;
      strike?: readonly [nth: number, of: number];
    }
  /** かばう turned a strike on `target` to `fighter`. */
  | { type: "covered"; fighter: FighterId; target: Unit }
  /** `sum` is null if it was not rolled, which only the attacker's fumble allows. */
  | {
      type: "evasion-rolled";
      defender: Unit;
      sum: Sum | null;
      attackDie: number;
      attackTotal: number;
      verdict: Verdict;
      hit: boolean;
    }
  | {
      type: "grade-rolled";
      fighter: FighterId;
      defender: Unit;
      margin: number;
      die: number;
      total: number;
      grade: Grade;
    }
  | { type: "defense-checked"; defender: Unit; check: Check }
  /** `amount` is all that was taken: doubled if `rapture`, and with 呪殺. `hp` is what is left, at least 0. */
  | { type: "damaged"; unit: Unit; cause: DamageCause; rapture: boolean; amount: number; before: number; hp: number }
  | { type: "exf-checked"; fighter: FighterId; check: Check; hp: number }
  /** `fatal` if 必殺 denied the EXF check. */
  | { type: "fell"; fighter: FighterId; fatal: boolean }
  | { type: "resistance-checked"; fighter: FighterId; status: Status; check: Check }
  | {
      type: "status-inflicted";
      fighter: FighterId;
      status: Status;
      source: FighterId;
      renewed: boolean;
      unresisted?: true;
    }
  /** "no-enemy" is 怒り from an ally or from an attacker who has fallen. */
  | { type: "status-prevented"; fighter: FighterId; status: Status; cause: "immunity" | "no-enemy" }
  | { type: "status-ended"; fighter: FighterId; status: Status; cause: "recovered" | "expired" | "cured" | "spent" }
  | { type: "ap-lost"; fighter: FighterId; status: Status; amount: number; ap: number }
  /** Mアタック */
  | { type: "ap-struck"; fighter: FighterId; amount: number; ap: number }
  /** `to` is null if there was nowhere to go. */
  | { type: "pushed"; unit: Unit; from: Cell; to: Cell | null }
  | { type: "dropped"; fighter: FighterId; effect: EffectId; from: Cell; to: Cell }
  /** `cure` is the same die as a check against BS回復n. */
  | {
      type: "activation-rolled";
      fighter: FighterId;
      die: number;
      fortune: Fortune;
      success: boolean;
      cure: Check | null;
    }
  /** `amount` is what was gained, of the `offered`. 致命 leaves it 0, with `blocked`. */
  | {
      type: "restored";
      fighter: FighterId;
      stat: "hp" | "ap";
      cause: RestoreCause;
      offered: number;
      amount: number;
      after: number;
      blocked: boolean;
    }
  | { type: "buffed"; fighter: FighterId; caster: FighterId; skill: number; turns: number; renewed: boolean }
  | { type: "buff-ended"; fighter: FighterId; caster: FighterId; skill: number; cause: "expired" | "broken" }
  /** `from` is null for a new one. */
  | { type: "objective-placed"; fighter: FighterId; die: number; from: Cell | null; cell: Cell }
  | { type: "objective-destroyed"; fighter: FighterId; destroyed: number }
  /** The damage zone now covers this many rings. */
  | { type: "zone-grew"; rings: number }
  /** `before` is the HP, AP, cell, presence of the status, or agreed modifier's amount. */
  | {
      type: "adjusted";
      adjustment: TacticsAdjustment;
      before: number | Cell | boolean | null;
      reason: string /** Whom a paused hit is about to strike, where its damage was changed. */;
      defender?: Unit;
    }
  | { type: "conceded"; fighter: FighterId }
  | { type: "ended"; outcome: TacticsOutcome }
>;

export type EventOf<Type extends TacticsEvent["type"]> = Extract<TacticsEvent, { type: Type }>;
