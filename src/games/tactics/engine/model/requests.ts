import type { DecisionRequest, RollRequest } from "../../../../rules/rule-set.ts";
import type { Cell } from "../board/cell.ts";
import type { Status } from "../sheet/statuses.ts";
import type { Unit } from "./commands.ts";
import type { Luck, RollKind } from "./dice.ts";
import type { Blow, Grade } from "./events.ts";
import type { Value } from "./value.ts";

/** `moot` is only ever set with `skippable`: leaving that roll unrolled changes nothing. */
export interface TacticsRoll extends RollRequest {
  readonly kind: RollKind;
  /** The stat that is added or checked. */
  readonly stat?: Value;
  /**
   * The lowest face that succeeds, criticals and fumbles included: that passes a check, evades, activates a skill or
   * triggers a status. It may lie outside the die's faces. Left out where a roll neither succeeds nor fails.
   */
  readonly needs?: number;
  readonly luck?: Luck;
  /** For 回避, 命中度 and 防技. The objective's rolls are made by a fighter. */
  readonly defender?: Unit;
  /** For BS判定, 自然回復 and 抵抗. */
  readonly status?: Status;
  /** For 命中度: the lowest face for each grade above a ライトヒット. */
  readonly grades?: Readonly<Record<Exclude<Grade, "light">, number>>;
}

export type TacticsDecision = DecisionRequest &
  Readonly<
    /** 配置; 開始 or 待機; and the slot's actions up to 終了. */
    | { kind: "place" | "open" | "act" }
    | { kind: "push"; defender: Unit; cells: readonly Cell[] }
    /** `blow` is what will land on `resume`, unless an adjustment changes it. */
    | { kind: "pause"; defender: Unit; blow: Blow }
  >;

export type DecisionKind = TacticsDecision["kind"];
export type TacticsRequest = TacticsRoll | TacticsDecision;
