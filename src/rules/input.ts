import * as z from "zod";
import type { Dice } from "../dice/dice.ts";
import { type AnyAdjustment, anyAdjustmentSchema, isShift, MAX_ADJUSTMENTS } from "./adjust.ts";
import { MAX_REASON_LENGTH, oneLine } from "./names.ts";
import type { FighterId, Game, RuleSet } from "./rule-set.ts";

export interface CommandInput<G extends Game = Game> {
  readonly type: "command";
  readonly fighter: FighterId;
  readonly command: G["command"];
}

export interface RollInput {
  readonly type: "roll";
  readonly fighter: FighterId;
  readonly kind: string;
  /** Null for a check that the players did not roll. */
  readonly dice: Dice | null;
  /** Rolled by a player's own device, so nobody else saw it fall. */
  readonly onDevice?: true;
}

export interface AdjustInput<G extends Game = Game> {
  readonly type: "adjust";
  readonly adjustment: G["adjustment"];
  readonly reason: string;
}

/** Adjustments that were agreed as one. Any of them may be signed. */
export interface AdjustmentsInput<G extends Game = Game> {
  readonly type: "adjustments";
  readonly adjustments: readonly AnyAdjustment<G>[];
  readonly reason: string;
}

export type Adjusting<G extends Game = Game> = AdjustInput<G> | AdjustmentsInput<G>;

export const isAdjusting = <G extends Game>(move: Input<G> | { readonly type: string }): move is Adjusting<G> =>
  move.type === "adjust" || move.type === "adjustments";

export const adjustmentsOf = <G extends Game>(input: Adjusting<G>): readonly AnyAdjustment<G>[] =>
  input.type === "adjust" ? [input.adjustment] : input.adjustments;

/** One value that is set keeps the form that every release can read. */
export function adjusting<G extends Game>(adjustments: readonly AnyAdjustment<G>[], reason: string): Adjusting<G> {
  const [adjustment, other] = adjustments;
  if (adjustment && !other && !isShift(adjustment)) return { type: "adjust", adjustment, reason };
  return { type: "adjustments", adjustments, reason };
}

/** Everything that can happen to a state. */
export type Input<G extends Game = Game> =
  | CommandInput<G>
  | RollInput
  | Adjusting<G>
  | { readonly type: "concede"; readonly fighter: FighterId }
  | { readonly type: "draw" };

const fighter = z.int().min(0);

export function inputSchema<G extends Game>(rules: RuleSet<G>): z.ZodType<Input<G>> {
  const { commandSchema, adjustmentSchema }: RuleSet = rules;
  return z.discriminatedUnion("type", [
    z.object({ type: z.literal("command"), fighter, command: commandSchema }),
    z.object({
      type: z.literal("roll"),
      fighter,
      kind: z.string().max(40),
      dice: z.array(z.int()).max(8).nullable(),
      onDevice: z.literal(true).optional(),
    }),
    z.object({ type: z.literal("adjust"), adjustment: adjustmentSchema, reason: oneLine(MAX_REASON_LENGTH) }),
    z.object({
      type: z.literal("adjustments"),
      adjustments: z.array(anyAdjustmentSchema<Game>(rules)).min(1).max(MAX_ADJUSTMENTS),
      reason: oneLine(MAX_REASON_LENGTH),
    }),
    z.object({ type: z.literal("concede"), fighter }),
    z.object({ type: z.literal("draw") }),
  ]);
}
