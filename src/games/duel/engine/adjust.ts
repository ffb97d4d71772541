import { accept, type Result, refuse } from "../../../rules/result.ts";
import type { Gauges, Step } from "../../../rules/rule-set.ts";
import { ADJUSTABLE_AMOUNTS, type DuelAdjustment } from "./commands.ts";
import type { Duel, DuelEvent, DuelRefusal } from "./game.ts";
import { MAX_HP } from "./house-rules.ts";
import { BOTH, type DuelState, duelist, maxHp, withDuelist } from "./state.ts";
import { awaitSurvival } from "./turn.ts";

export const DUEL_GAUGES: Gauges<Duel, (typeof ADJUSTABLE_AMOUNTS)[number]> = {
  hp: (state, fighter) => ({ value: duelist(state, fighter).hp, max: maxHp(state, fighter) }),
  damage: (state, fighter) => ({ value: duelist(state, fighter).damage, max: MAX_HP }),
  healing: (state, fighter) => ({ value: duelist(state, fighter).healing, max: MAX_HP }),
};

export function adjustDuel(
  state: DuelState,
  adjustment: DuelAdjustment,
  reason: string,
  more = false,
): Result<Step<Duel>, DuelRefusal> {
  const { fighter, field, value } = adjustment;
  const before = duelist(state, fighter)[field];
  if (before === null) return refuse({ code: "ability-first" });
  const max = maxHp(state, fighter);
  if (field === "hp" && value > max) return refuse({ code: "hp-above-maximum", hp: value, max });
  const adjusted = withDuelist(state, fighter, { [field]: value });
  const events: DuelEvent[] = [{ type: "adjusted", adjustment, before, reason }];
  if (more || state.phase.type !== "survival") return accept({ state: adjusted, events });
  // A fighter who is put back on their feet has no 凌駕 left to roll.
  const waiting = state.phase.waiting.filter((each) => duelist(adjusted, each).hp === 0);
  return accept(awaitSurvival(adjusted, waiting, events));
}

export function adjustmentsToward(state: DuelState, wanted: DuelState): DuelAdjustment[] {
  return BOTH.flatMap((fighter) => {
    const now = duelist(state, fighter);
    const goal = duelist(wanted, fighter);
    const adjustments: DuelAdjustment[] = ADJUSTABLE_AMOUNTS.map((field) => ({ fighter, field, value: goal[field] }));
    if (now.ability && goal.ability) adjustments.push({ fighter, field: "ability", value: goal.ability });
    return adjustments.filter(({ field, value }) => now[field] !== value);
  });
}
