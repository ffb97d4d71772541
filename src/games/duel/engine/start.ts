import * as z from "zod";
import type { SettingValues } from "../../../rules/setting.ts";
import {
  aboveMaximum,
  fighterFault,
  lateStartFaults,
  overLimit,
  type StartFault,
  startTurnSchema,
  tidyStart,
} from "../../../rules/start.ts";
import { type HOUSE_RULES, OPENING_LOCK } from "./house-rules.ts";
import { ABILITIES } from "./roll.ts";

export const MAX_START_COUNT = 9_999;

const count = z.int().min(0).max(MAX_START_COUNT).optional();

const duelistStartSchema = z.strictObject({
  hp: count,
  ability: z.enum(ABILITIES).optional(),
  /** The last turn on which the ability cannot be changed. */
  lockedThrough: count,
  healsUsed: count,
  survivalsUsed: count,
});

export const duelStartSchema = z
  .strictObject({
    turn: startTurnSchema,
    /** The first mover of that turn. Without one, initiative is rolled. */
    first: z.int().min(0).max(1).optional(),
    fighters: z.array(duelistStartSchema).max(2).optional(),
  })
  .optional()
  .overwrite(tidyStart);

export type DuelistStart = z.output<typeof duelistStartSchema>;

type Started = SettingValues<typeof HOUSE_RULES> & {
  readonly fighters: readonly { readonly name: string; readonly hp: number }[];
  readonly start?: z.output<typeof duelStartSchema>;
};

export function* duelStartFaults(settings: Started): Iterable<StartFault> {
  const { abilityLock, healLimit, survivalLimit, turnCap, start } = settings;
  const turn = start?.turn ?? 1;
  yield* lateStartFaults(turn, turnCap);
  for (const [fighter, { name, hp: max }] of settings.fighters.entries()) {
    const { hp = max, lockedThrough, healsUsed = 0, survivalsUsed = 0 } = start?.fighters?.[fighter] ?? {};
    const fault = fighterFault(fighter, name);
    if (hp > max) yield fault("start-above-maximum", "hp", ...aboveMaximum("HP", hp, max));
    if (hp === 0) yield fault("start-fallen", "hp", "HP0では始められません。", "a duel cannot start at HP 0.");
    if (healLimit !== null && healsUsed > healLimit) {
      yield fault("start-over-limit", "healsUsed", ...overLimit(["回復", "heals"], healLimit));
    }
    if (survivalLimit !== null && survivalsUsed > survivalLimit) {
      yield fault("start-over-limit", "survivalsUsed", ...overLimit(["凌駕", "survival rolls"], survivalLimit));
    }
    if (lockedThrough === undefined || abilityLock === null) continue;
    // A change that was announced for the starting turn itself locks the longest.
    const latest = Math.max(OPENING_LOCK, turn + abilityLock - 1);
    if (lockedThrough > latest) {
      const ja = `第${turn}ターンから始めるなら、固定は長くても第${latest}ターンまでです。`;
      yield fault("start-bad-lock", "lockedThrough", ja, `on turn ${turn}, no lock runs past turn ${latest}.`);
    }
    if (lockedThrough < OPENING_LOCK && turn <= OPENING_LOCK) {
      const ja = `最初の能力は第${OPENING_LOCK}ターンまで固定です。`;
      yield fault("start-bad-lock", "lockedThrough", ja, `the opening ability is locked through turn ${OPENING_LOCK}.`);
    }
  }
}
