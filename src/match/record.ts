import * as z from "zod";
import { type Input, inputSchema } from "../rules/input.ts";
import { prose } from "../rules/names.ts";
import type { FighterId, Game, RuleSet } from "../rules/rule-set.ts";
import { portraitChoiceSchema } from "./look.ts";
import type { Patch } from "./patch.ts";

export const RECORD_FORMAT = 1;
export const MAX_ENTRIES = 50_000;

/** Returns to the state after the first `to` entries, whether or not those were themselves undone. */
export interface Rewind {
  readonly type: "rewind";
  readonly to: number;
}

/** Carries the state over to a later version of the rules. It goes before the first move that is played under it. */
export interface Upgrade {
  readonly type: "upgrade";
  readonly version: number;
}

export const MAX_ROLEPLAY_LENGTH = 2_000;

/** What a fighter's player wrote. It changes nothing, and may come at any time, after the result too. */
export interface Roleplay {
  readonly type: "roleplay";
  readonly fighter: FighterId;
  readonly text: string;
  /** Which of the fighter's portraits goes with it. */
  readonly portrait?: number;
  /** The entry whose text this one replaces, in its place. An empty text then takes it out. */
  readonly replaces?: number;
}

export type Move<G extends Game = Game> = Input<G> | Roleplay | Rewind | Upgrade;

export const isInput = <G extends Game>(move: Move<G>): move is Input<G> =>
  move.type !== "rewind" && move.type !== "upgrade" && move.type !== "roleplay";

export interface Entry<G extends Game = Game> {
  readonly move: Move<G>;
  readonly events: readonly G["event"][];
  /** What the move did to the state (RFC 6902), so that the past is read back without running any rule. */
  readonly patch: Patch;
}

/** A match as it is stored and exported. */
export interface MatchRecord<G extends Game = Game> {
  readonly format: typeof RECORD_FORMAT;
  /** The version is the one that the match began under. */
  readonly rules: { readonly id: string; readonly version: number };
  readonly settings: G["settings"];
  /** The opening state is stored without its settings. */
  readonly opening: { readonly state: object; readonly events: readonly G["event"][] };
  readonly entries: readonly Entry<G>[];
}

export const roleplaySchema = z.object({
  type: z.literal("roleplay"),
  fighter: z.int().min(0),
  text: prose(MAX_ROLEPLAY_LENGTH),
  portrait: portraitChoiceSchema,
  replaces: z.int().min(0).optional(),
});

const moveSchemas = new WeakMap<object, z.ZodType>();

/** It is built once for each rule set, since building takes far longer than checking. */
export function moveSchema<G extends Game>(rules: RuleSet<G>): z.ZodType<Move<G>> {
  const schema =
    moveSchemas.get(rules) ??
    z.discriminatedUnion("type", [
      inputSchema(rules) as z.ZodDiscriminatedUnion,
      roleplaySchema,
      z.object({ type: z.literal("rewind"), to: z.int().min(0) }),
      z.object({ type: z.literal("upgrade"), version: z.int().min(1) }),
    ]);
  moveSchemas.set(rules, schema);
  return schema as z.ZodType<Move<G>>;
}
