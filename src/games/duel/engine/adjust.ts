import { accept, type Result, refuse } from "../../../rules/result.ts";
import type { Step } from "../../../rules/rule-set.ts";
import { ADJUSTABLE_AMOUNTS, type DuelAdjustment } from "./commands.ts";
import type { Duel, DuelEvent, DuelRefusal } from "./game.ts";
import { BOTH, type DuelState, duelist, maxHp, withDuelist } from "./state.ts";
import { stopWaitingFor } from "./turn.ts";

export function adjustDuel(
  state: DuelState,
  adjustment: DuelAdjustment,
  reason: string,
): Result<Step<Duel>, DuelRefusal> {
  const { fighter, field, value } = adjustment;
  const before = duelist(state, fighter)[field];
  if (before === null) return refuse({ code: "ability-first" });
  const max = maxHp(state, fighter);
  if (field === "hp" && value > max) return refuse({ code: "hp-above-maximum", hp: value, max });
  const adjusted = withDuelist(state, fighter, { [field]: value });
  const events: DuelEvent[] = [{ type: "adjusted", adjustment, before, reason }];
  // A fighter who is put back on their feet has no 凌駕 left to roll.
  return accept(field === "hp" && value > 0 ? stopWaitingFor(adjusted, fighter, events) : { state: adjusted, events });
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
