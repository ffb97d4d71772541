import * as z from "zod";
import type { FighterId } from "../../../../rules/rule-set.ts";
import { type Cell, cellSchema } from "../board/cell.ts";
import { MAX_SKILLS } from "../sheet/sheet.ts";
import { ATTACK_STATS, amountSchema, STATS, signedSchema } from "../sheet/stats.ts";
import { statusSchema } from "../sheet/statuses.ts";
import { MAX_FIGHTERS } from "./settings.ts";

/** The ターゲット of 防衛戦. */
export const OBJECTIVE = "objective";

/** Whatever can be struck. */
export type Unit = FighterId | typeof OBJECTIVE;
/** What an attack or a skill is aimed at. Only an area can be aimed at a cell. */
export type Aim = Unit | Cell;

export const isCell = (aim: Aim): aim is Cell => typeof aim === "object";

/** The actions whose modifiers last until the turn ends: 攻撃集中, 防御集中, 全力攻撃 and 全力防御. */
export const STANCES = ["focus-attack", "focus-defense", "full-attack", "full-defense"] as const;
export type Stance = (typeof STANCES)[number];

/** マーク and ブロック */
export const HOLD_KINDS = ["mark", "block"] as const;
export type HoldKind = (typeof HOLD_KINDS)[number];

export const MAX_AREA_CELLS = 100;

const fighter = z
  .int()
  .min(0)
  .max(MAX_FIGHTERS - 1);
const unit = z.union([fighter, z.literal(OBJECTIVE)]);
/** Its place in the sheet's list, from 0. */
const skill = z
  .int()
  .min(0)
  .max(MAX_SKILLS - 1);

const aimed = {
  aim: z.union([unit, cellSchema]),
  /** The choices of 貫, 列, 扇 and 特. */
  cells: z.array(cellSchema).max(MAX_AREA_CELLS).optional(),
};

export const tacticsCommandSchema = z.discriminatedUnion("type", [
  /** 配置, 移動, 全力移動, and the attacker's pick for 飛. */
  z.strictObject({ type: z.enum(["place", "move", "full-move", "push"]), cell: cellSchema }),
  /** 待機, 開始, 終了, and going on after a pause. */
  z.strictObject({ type: z.enum(["wait", "begin", "end", "resume"]) }),
  z.strictObject({ type: z.enum(["focus-attack", "focus-defense", "full-defense"]) }),
  /** With a 溜 skill that is not due, `attack` and `use` only start the charge, and the aim is not judged. */
  z.strictObject({
    type: z.enum(["attack", "full-attack"]),
    /** Left out for the normal attack. */
    skill: skill.optional(),
    ...aimed,
    /** Where an attack with 移 moves first. Its aim and its cells are judged from there. */
    move: cellSchema.optional(),
    modifiers: z.partialRecord(z.enum(ATTACK_STATS), signedSchema).optional(),
    /** Stops for adjustments before each hit's damage lands. */
    pause: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal("use"), skill, ...aimed }),
  z.strictObject({ type: z.literal("charge"), skill }),
  /** `exit` is left out only where the target has no cell to step into. */
  z.strictObject({ type: z.enum(HOLD_KINDS), target: unit, exit: cellSchema.optional() }),
  z.strictObject({ type: z.literal("cover"), target: unit }),
]);

export type TacticsCommand = z.output<typeof tacticsCommandSchema>;
export type CommandType = TacticsCommand["type"];

type Having<Command, Type> = Command extends { type: infer Own } ? (Type extends Own ? Command : never) : never;
export type CommandOf<Type extends CommandType> = Having<TacticsCommand, Type>;

export type AttackCommand = CommandOf<"attack">;
export type AimedCommand = CommandOf<"attack" | "use">;

/** A command as far as it has been chosen: first the action, the move of 移 if any, its target, then its cells one by one. */
export type TacticsDraft = Readonly<
  | { type: "move" | "full-move" | "cover" }
  | { type: HoldKind; target?: FighterId }
  | { type: "attack" | "full-attack"; skill?: number; move?: Cell; aim?: Aim; cells?: Cell[] }
  | { type: "use"; skill: number; aim?: Aim; cells?: Cell[] }
>;

export const tacticsDraftSchema = z
  .object({
    type: z.enum(["move", "full-move", "cover", ...HOLD_KINDS, "attack", "full-attack", "use"]),
    target: fighter.optional(),
    skill: skill.optional(),
    move: cellSchema.optional(),
    aim: aimed.aim.optional(),
    cells: aimed.cells,
  })
  .refine((draft) => draft.type !== "use" || draft.skill !== undefined);

export const tacticsAdjustmentSchema = z.discriminatedUnion("field", [
  /** HP 0 fells the fighter with no EXF check, and more than 0 stands a fallen one up. */
  z.strictObject({ fighter, field: z.enum(["hp", "ap"]), value: amountSchema }),
  /** The paused hit's, after 防技 and before 恍惚 and 呪殺. The fighter is its defender or its attacker. */
  z.strictObject({ fighter, field: z.literal("damage"), value: amountSchema }),
  z.strictObject({ fighter, field: z.literal("cell"), value: cellSchema }),
  z.strictObject({
    fighter,
    field: z.literal("status"),
    status: statusSchema,
    present: z.boolean(),
    /** The enemy that 怒り binds the fighter to. It may be left out if only one is standing. */
    source: fighter.optional(),
  }),
  /** A fighter has one agreed modifier for each stat, so this replaces it. Amount 0 removes it. */
  z.strictObject({
    fighter,
    field: z.literal("modifier"),
    stat: z.enum(STATS),
    amount: signedSchema,
    /** This turn included. */
    turns: z.int().min(1).max(999),
  }),
]);

export type TacticsAdjustment = z.output<typeof tacticsAdjustmentSchema>;
