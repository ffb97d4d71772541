import type { DecisionRequest, FighterId, RollRequest } from "../../../rules/rule-set.ts";
import type { Action, DuelAdjustment, DuelCommand } from "./commands.ts";
import type { Ability, Healing, Pair, Strike } from "./roll.ts";
import type { DuelSettings, DuelSetup } from "./settings.ts";
import type { DuelOutcome, DuelState } from "./state.ts";

export type DuelRollKind = "initiative" | Action | "survival";

export type DuelRequest =
  (RollRequest & { readonly kind: DuelRollKind }) | (DecisionRequest & { readonly kind: "ability" | "action" });

export type DuelEvent = Readonly<
  | { type: "initiative-rolled"; fighter: FighterId; pair: Pair; value: number }
  | { type: "initiative-tied" }
  | { type: "initiative-won"; fighter: FighterId }
  | { type: "ability-chosen"; fighter: FighterId; ability: Ability }
  | { type: "turn-began"; turn: number; first: FighterId }
  | { type: "ability-changed"; fighter: FighterId; from: Ability; to: Ability; lockedThrough: number }
  | { type: "attacked"; fighter: FighterId; ability: Ability; code: string | null; pair: Pair; strike: Strike }
  | { type: "healed"; fighter: FighterId; code: string | null; pair: Pair; healing: Healing }
  | { type: "hp-settled"; fighter: FighterId; before: number; damage: number; healing: number; after: number }
  | { type: "survival-rolled"; fighter: FighterId; pair: Pair; survived: boolean }
  | { type: "survival-unavailable"; fighter: FighterId }
  | { type: "adjusted"; adjustment: DuelAdjustment; before: number | Ability; reason: string }
  | { type: "conceded"; fighter: FighterId }
  | { type: "ended"; outcome: DuelOutcome }
>;

export type DuelRefusal = Readonly<
  | { code: "ability-first" }
  | { code: "ability-already-chosen" }
  | { code: "ability-locked"; ability: Ability; lockedThrough: number }
  | { code: "ability-changes-off" }
  | { code: "no-heals-left"; limit: number }
  | { code: "hp-above-maximum"; hp: number; max: number }
>;

export interface Duel {
  setup: DuelSetup;
  settings: DuelSettings;
  state: DuelState;
  request: DuelRequest;
  command: DuelCommand;
  /** A duel's commands are few enough to list whole. */
  draft: never;
  adjustment: DuelAdjustment;
  event: DuelEvent;
  refusal: DuelRefusal;
}
