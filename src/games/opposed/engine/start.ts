import * as z from "zod";
import {
  aboveMaximum,
  fighterFault,
  lateStartFaults,
  overLimit,
  type StartFault,
  startTurnSchema,
  tidyStart,
} from "../../../rules/start.ts";
import { MAX_FIGHTERS, MAX_HP } from "./house-rules.ts";

const count = z.int().min(0).max(MAX_HP).optional();
const fighter = z.int().min(0);

export const opposedStartSchema = z
  .strictObject({
    turn: startTurnSchema,
    /** As the 先攻判定 came out, which is the order of turn 1. Without it, that is rolled. */
    order: z.array(fighter).max(MAX_FIGHTERS).optional(),
    /** Who attacks next, if the starting turn is already under way. */
    next: fighter.optional(),
    /** HP 0 is a fighter who is out. */
    fighters: z
      .array(z.strictObject({ hp: count, revivalsUsed: count }))
      .max(MAX_FIGHTERS)
      .optional(),
  })
  .optional()
  .overwrite(tidyStart);

interface Started {
  readonly fighters: readonly { readonly name: string; readonly hp: number }[];
  readonly turnCap: number | null;
  readonly revivalLimit: number | null;
  readonly start?: z.output<typeof opposedStartSchema>;
}

export function* opposedStartFaults({ fighters, turnCap, revivalLimit, start = {} }: Started): Iterable<StartFault> {
  const { turn = 1, order, next, fighters: states = [] } = start;
  const fault = (code: string, part: string, ja: string, en: string): StartFault => ({
    code,
    path: [part],
    cause: [ja, en],
  });
  yield* lateStartFaults(turn, turnCap);
  if (states.length > fighters.length) {
    yield fault(
      "start-no-such-fighter",
      "fighters",
      "開始状態が対戦者の人数より多くあります。",
      "There are more starting states than fighters.",
    );
  }
  for (const [id, { name, hp: max }] of fighters.entries()) {
    const { hp = max, revivalsUsed = 0 } = states[id] ?? {};
    const own = fighterFault(id, name);
    if (hp > max) yield own("start-above-maximum", "hp", ...aboveMaximum("HP", hp, max));
    if (revivalLimit !== null && revivalsUsed > revivalLimit) {
      yield own("start-over-limit", "revivalsUsed", ...overLimit(["復活", "revival rolls"], revivalLimit));
    }
  }
  const standing = [...fighters.keys()].filter((id) => states[id]?.hp !== 0);
  if (standing.length < 2) {
    yield fault(
      "start-already-over",
      "fighters",
      "HPが残っている人が、2人以上必要です。",
      "At least two fighters must have HP left.",
    );
  }
  const isWhole = (list: readonly number[]) =>
    new Set(list).size === list.length && list.every((id) => fighters[id]) && standing.every((id) => list.includes(id));
  if (order && !isWhole(order)) {
    yield fault(
      "start-bad-order",
      "order",
      "先攻順には、残っている全員を1回ずつ書いてください。",
      "The order must name each fighter who is left, once.",
    );
  }
  if (next !== undefined && (!order || !standing.includes(next))) {
    const ja = "手番を指定するには、先攻順と、その人のHPが残っていることが必要です。";
    yield fault("start-bad-next", "next", ja, "The next attacker needs an order to be given, and HP left.");
  }
}
