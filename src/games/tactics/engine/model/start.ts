import * as z from "zod";
import type { FighterId } from "../../../../rules/rule-set.ts";
import { startTurnSchema, tidyStart } from "../../../../rules/start.ts";
import { cellSchema } from "../board/cell.ts";
import { MAX_SKILLS } from "../sheet/sheet.ts";
import { amountSchema, STATS, signedSchema } from "../sheet/stats.ts";
import { STATUSES, statusSchema } from "../sheet/statuses.ts";
import { MAX_DEFINITIONS } from "../words/dictionary.ts";

export const MAX_START_COUNT = 9_999;

/** That each one names a fighter or a skill of the match is judged with the rest, in steps/start-faults.ts. */
const index = z.int().min(0);
const count = z.int().min(0).max(MAX_START_COUNT);
/** Left to run, the starting turn included. */
const turns = z.int().min(1).max(999);

const fighterStartSchema = z.strictObject({
  /** 0 for a fighter who has fallen. */
  hp: amountSchema.optional(),
  ap: amountSchema.optional(),
  cell: cellSchema.optional(),
  statuses: z
    .array(
      z.strictObject({
        status: statusSchema,
        /** The recovery checks already made. */
        checks: count.default(0),
        /** The enemy that 怒り binds the fighter to. It may be left out if only one is standing. */
        source: index.optional(),
      }),
    )
    .max(STATUSES.length + MAX_DEFINITIONS)
    .optional(),
  buffs: z
    .array(z.strictObject({ caster: index, skill: index, turns }))
    .max(MAX_SKILLS)
    .optional(),
  modifiers: z
    .array(z.strictObject({ stat: z.enum(STATS), amount: signedSchema, turns }))
    .max(STATS.length)
    .optional(),
  /** A 溜 skill, and the turn on which it can be released. */
  charge: z.strictObject({ skill: index, turn: count }).optional(),
  slotsSubmerged: count.optional(),
  /** These two last until the fighter's next slot, and so into a new turn. */
  blocks: z
    .array(z.strictObject({ target: index, exit: cellSchema.optional() }))
    .max(12)
    .optional(),
  covers: z
    .array(z.union([index, z.literal("objective")]))
    .max(12)
    .optional(),
});

export const tacticsStartSchema = z
  .strictObject({
    turn: startTurnSchema,
    /** Targets destroyed so far, on a field that has them. */
    destroyed: count.optional(),
    fighters: z.array(fighterStartSchema).optional(),
  })
  .optional()
  .overwrite(tidyStart);

export type FighterStart = z.output<typeof fighterStartSchema>;

/** The starting states once a fighter has left the list. What named them goes, and the later ones move up. */
export function startsWithout(starts: readonly FighterStart[], gone: FighterId): FighterStart[] {
  const moved = <Who extends FighterId | string>(who: Who) => (typeof who === "number" && who > gone ? who - 1 : who);
  return starts.toSpliced(gone, 1).map(({ statuses, buffs, blocks, covers, ...rest }) => ({
    ...rest,
    statuses: statuses
      ?.filter(({ source }) => source !== gone)
      .map((status) => (status.source === undefined ? status : { ...status, source: moved(status.source) })),
    buffs: buffs?.filter(({ caster }) => caster !== gone).map((buff) => ({ ...buff, caster: moved(buff.caster) })),
    blocks: blocks?.filter(({ target }) => target !== gone).map((block) => ({ ...block, target: moved(block.target) })),
    covers: covers?.filter((target) => target !== gone).map(moved),
  }));
}
