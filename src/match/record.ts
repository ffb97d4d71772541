import type { JSONPatchDocument } from "immutable-json-patch";
import * as z from "zod";
import { type Input, inputSchema } from "../rules/input.ts";
import type { Game, RuleSet } from "../rules/rule-set.ts";

export const RECORD_FORMAT = 1;
export const MAX_ENTRIES = 50_000;

/** Returns to the state after the first `to` entries, whether or not those were themselves undone. */
export interface Rewind {
  readonly type: "rewind";
  readonly to: number;
}

export type Move<G extends Game = Game> = Input<G> | Rewind;

export interface Entry<G extends Game = Game> {
  readonly move: Move<G>;
  readonly events: readonly G["event"][];
  /** What the move did to the state (RFC 6902), so that the past is read back without running any rule. */
  readonly patch: JSONPatchDocument;
}

/** A match as it is stored and exported. */
export interface MatchRecord<G extends Game = Game> {
  readonly format: typeof RECORD_FORMAT;
  readonly rules: { readonly id: string; readonly version: number };
  readonly settings: G["settings"];
  /** The opening state is stored without its settings. */
  readonly opening: { readonly state: object; readonly events: readonly G["event"][] };
  readonly entries: readonly Entry<G>[];
}

export function moveSchema<G extends Game>(rules: RuleSet<G>): z.ZodType<Move<G>> {
  return z.union([inputSchema(rules), z.object({ type: z.literal("rewind"), to: z.int().min(0) })]);
}
