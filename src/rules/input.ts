import * as z from "zod";
import type { Dice } from "../dice/dice.ts";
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

/** Everything that can happen to a state. */
export type Input<G extends Game = Game> =
  | CommandInput<G>
  | RollInput
  | AdjustInput<G>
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
    z.object({ type: z.literal("concede"), fighter }),
    z.object({ type: z.literal("draw") }),
  ]);
}
