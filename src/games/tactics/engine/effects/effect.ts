import type { Cell } from "../board/cell.ts";
import type { Field } from "../board/field.ts";
import type { Stance } from "../model/commands.ts";
import type { TacticsEvent } from "../model/events.ts";
import type { TacticsOutcome } from "../model/outcome.ts";
import type { TacticsState } from "../model/state.ts";
import type { Stat } from "../sheet/stats.ts";
import type { Trait } from "../sheet/traits.ts";

export interface Bearer {
  /** Null before placement. */
  readonly cell: Cell | null;
  readonly traits: readonly Trait[];
}

/** A fighter whose slot is ending. */
export interface SlotEnd extends Bearer {
  readonly field: Field;
  readonly turn: number;
  readonly cell: Cell;
  readonly maxHp: number;
  /** This slot included. */
  readonly slotsSubmerged: number;
}

/** The points at which a field can change the rules. An effect only answers questions, and the referee acts. */
export interface Effect {
  readonly bans?: "equipment" | "skills";
  /** The field has a ターゲット. */
  readonly hasObjective?: boolean;
  /** What to add to a stat that would otherwise be `total`. */
  statChange?(stat: Stat, total: number, bearer: Bearer): number;
  /** What to add to the attacker's stat, for an attack of this stated range. */
  attackChange?(stat: Stat, range: number): number;
  /** What to add to CT on an evasion roll. */
  evasionCritical?(bearer: Bearer): number;
  stanceFactor?(stance: Stance): number;
  slotEndDamage?(end: SlotEnd): number;
  /** Whether damage taken at once knocks a fighter in the air down one cell. */
  knocksDown?(amount: number, maxHp: number): boolean;
  /** For being knocked or pushed from the air to altitude 0. */
  readonly fallDamage?: number;
  announcement?(field: Field, turn: number): TacticsEvent | null;
  outcomeAtTurnEnd?(state: TacticsState): TacticsOutcome | null;
}
