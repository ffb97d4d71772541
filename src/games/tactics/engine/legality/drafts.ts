import { isCell, tacticsDraftSchema } from "../model/commands.ts";
import { sheetOf, standingUnits } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";

/** Whether `value` is a draft, and the skill and the unit that it names are there. */
export function isDraft(state: TacticsState, value: unknown): boolean {
  const draft = tacticsDraftSchema.safeParse(value).data;
  if (!draft || !state.slot) return draft !== undefined;
  const { skill, aim, target = aim } = draft;
  if (skill !== undefined && !sheetOf(state, state.slot.fighter).skills[skill]) return false;
  return target === undefined || isCell(target) || standingUnits(state).includes(target);
}
