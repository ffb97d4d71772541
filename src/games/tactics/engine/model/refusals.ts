import type { FighterId } from "../../../../rules/rule-set.ts";
import type { Cell } from "../board/cell.ts";
import type { Field } from "../board/field.ts";
import type { Area } from "../sheet/skill.ts";
import type { Status } from "../sheet/statuses.ts";
import type { CommandType, Unit } from "./commands.ts";
import type { DecisionKind } from "./requests.ts";

/** In a refusal, `fighter` and `skill` name a skill: the sheet, and the place in its list. */
export type TacticsRefusal = Readonly<
  // The moment
  | { code: "wrong-moment"; command: CommandType; awaited: DecisionKind }
  | { code: "already-waited" }
  | { code: "last-cannot-wait" }
  | { code: "no-sub-action" }
  | { code: "no-main-action" }
  | { code: "no-more-instants"; limit: number }
  | { code: "charging"; fighter: FighterId; skill: number; turn: number }
  // Cells and moves
  | { code: "off-field"; cell: Cell; rows: number; columns: number; altitude: Field["altitude"] }
  | { code: "start-on-ground"; cell: Cell }
  | { code: "cannot-fly"; cell: Cell }
  | { code: "too-far"; cell: Cell; cost: number; budget: number }
  /** The cell itself is barred, or the holds leave no path to it within the budget. */
  | { code: "barred"; cell: Cell; holders: readonly FighterId[]; exits: readonly Cell[] }
  | { code: "no-path"; cell: Cell }
  // Targets
  | { code: "no-such-target"; target: Unit }
  | { code: "target-down"; target: FighterId }
  | { code: "not-on-self" }
  | { code: "only-on-self" }
  | { code: "not-on-objective" }
  | { code: "needs-a-target" }
  | { code: "out-of-range"; cell: Cell; distance: number; range: number; fighter: FighterId; skill: number | null }
  | { code: "out-of-sight"; from: Cell; cell: Cell }
  | { code: "not-an-enemy"; target: Unit }
  | { code: "not-an-ally"; target: Unit }
  | { code: "not-in-same-cell"; target: Unit; distance: number }
  /** `exit` is null if none was named, and `exits` is empty if none can be. */
  | { code: "bad-exit"; exit: Cell | null; exits: readonly Cell[] }
  | { code: "bad-push"; cell: Cell; cells: readonly Cell[] }
  // Skills
  | { code: "no-such-skill"; skill: number }
  | { code: "skills-banned" }
  | { code: "sealed" }
  | { code: "not-enough-ap"; fighter: FighterId; skill: number; cost: number; ap: number }
  | { code: "not-an-attack" | "not-a-support-skill" | "not-a-charge-skill"; fighter: FighterId; skill: number }
  | { code: "cannot-advance"; fighter: FighterId; skill: number | null }
  | { code: "advance-while-charging"; fighter: FighterId; skill: number | null }
  // Areas
  | { code: "too-many-cells"; area: Area; count: number; limit: number }
  | { code: "bad-area-cell"; area: Area; cell: Cell; cells: readonly Cell[] }
  | { code: "repeated-cell"; cell: Cell }
  | { code: "direction-needed"; cells: readonly Cell[] }
  // 怒り
  /** The move toward the enemy comes first, and must end on one of `cells`. Empty if no step gets nearer. */
  | { code: "rage-must-approach"; enemy: FighterId; cells: readonly Cell[] }
  /** An attack reaches the enemy, so it must be made. */
  | { code: "rage-must-attack"; enemy: FighterId }
  /** A main action is a damaging attack on the enemy or, if none reaches, a 全力移動 toward them. */
  | { code: "rage-forbids"; enemy: FighterId }
  // Adjustments
  | { code: "above-maximum"; stat: "hp" | "ap"; value: number; max: number }
  | { code: "not-placed"; fighter: FighterId }
  | { code: "already-out"; fighter: FighterId }
  | { code: "no-such-status"; status: Status }
  | { code: "rage-needs-enemy" }
  | { code: "no-paused-hit"; fighter: FighterId }
>;
