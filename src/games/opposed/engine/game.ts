import * as z from "zod";
import { nameSchema } from "../../../rules/names.ts";
import type { DecisionRequest, FighterId, RollRequest } from "../../../rules/rule-set.ts";
import type { Reason, Roll, RollKind } from "./exchange.ts";
import { MAX_FIGHTERS, MAX_HP } from "./house-rules.ts";
import type { OpposedSettings, OpposedSetup } from "./settings.ts";
import type { OpposedOutcome, OpposedState } from "./state.ts";

const fighter = z
  .int()
  .min(0)
  .max(MAX_FIGHTERS - 1);

export const opposedCommandSchema = z.strictObject({
  type: z.literal("attack"),
  /** It may be left out if only one is possible. */
  target: fighter.optional(),
  /** What the player calls the attack. No rule reads it. */
  code: nameSchema.optional(),
});
export type OpposedCommand = z.output<typeof opposedCommandSchema>;

/** HP 0 is a fall like any other, with its 復活, and more than 0 brings back a fighter who is out. */
export const opposedAdjustmentSchema = z.strictObject({
  fighter,
  field: z.literal("hp"),
  value: z.int().min(0).max(MAX_HP),
});
export type OpposedAdjustment = z.output<typeof opposedAdjustmentSchema>;

export type OpposedRequest =
  (RollRequest & { readonly kind: RollKind }) | (DecisionRequest & { readonly kind: "target" });

export type OpposedEvent = Readonly<
  | { type: "initiative-rolled"; fighter: FighterId; roll: Roll }
  | { type: "initiative-tied"; fighters: readonly FighterId[] }
  | { type: "order-settled"; order: readonly FighterId[] }
  | { type: "turn-began"; turn: number; first: FighterId }
  | { type: "declared"; fighter: FighterId; target: FighterId; code: string | null }
  | { type: "rolled"; fighter: FighterId; kind: "attack" | "defense" | "damage"; roll: Roll }
  | {
      type: "judged";
      fighter: FighterId;
      target: FighterId;
      attack: Roll;
      defense: Roll | null;
      hit: boolean;
      reason: Reason;
    }
  | { type: "healed"; fighter: FighterId; offered: number; before: number; hp: number }
  /** `base` and `bonus` make up `amount`, but for its floor of 0. */
  | {
      type: "damaged";
      fighter: FighterId;
      cause: "hit" | "counter";
      base: number;
      bonus: number;
      amount: number;
      before: number;
      hp: number;
    }
  | { type: "revival-rolled"; fighter: FighterId; roll: Roll; revived: boolean }
  | { type: "fell"; fighter: FighterId }
  | { type: "adjusted"; adjustment: OpposedAdjustment; before: number; reason: string }
  | { type: "conceded"; fighter: FighterId }
  | { type: "ended"; outcome: OpposedOutcome }
>;

export type EventOf<Type extends OpposedEvent["type"]> = Extract<OpposedEvent, { type: Type }>;

export type OpposedRefusal = Readonly<
  | { code: "target-needed" | "bad-target"; targets: readonly FighterId[] }
  | { code: "already-out"; fighter: FighterId }
  | { code: "hp-above-maximum"; hp: number; max: number }
>;

export interface Opposed {
  setup: OpposedSetup;
  settings: OpposedSettings;
  state: OpposedState;
  request: OpposedRequest;
  command: OpposedCommand;
  /** There is one command for each target. */
  draft: never;
  adjustment: OpposedAdjustment;
  event: OpposedEvent;
  refusal: OpposedRefusal;
}
