import * as z from "zod";
import { accept, itemAt, type Result, refuse } from "./result.ts";
import type { FighterId, Game, Gauge, RuleSet, Step } from "./rule-set.ts";

export const MAX_ADJUSTMENTS = 100;
export const MAX_SHIFT = 999_999;

/** A signed adjustment: it moves one of a fighter's gauges from wherever that stands, stopping at 0 and the maximum. */
export interface Shift {
  readonly fighter: FighterId;
  readonly field: string;
  readonly by: number;
}

export type AnyAdjustment<G extends Game = Game> = G["adjustment"] | Shift;

export const isShift = (adjustment: AnyAdjustment): adjustment is Shift => "by" in adjustment;

/** Hands the value to one schema, since a plain union's error would not say what is wrong with it. */
export function anyAdjustmentSchema<G extends Game>(rules: RuleSet<G>): z.ZodType<AnyAdjustment<G>> {
  const shiftSchema = z.strictObject({
    fighter: z.int().min(0),
    field: z.enum(Object.keys(rules.gauges ?? {})),
    by: z.int().min(-MAX_SHIFT).max(MAX_SHIFT),
  });
  return z.unknown().transform((value, context) => {
    const read = (isShift(Object(value)) ? shiftSchema : rules.adjustmentSchema).safeParse(value);
    for (const issue of read.error?.issues ?? []) context.addIssue({ ...issue });
    return read.success ? (read.data as AnyAdjustment<G>) : z.NEVER;
  });
}

/** The gauge that an adjustment sets or shifts, if it is one. */
function gaugeOf<G extends Game>(
  rules: RuleSet<G>,
  state: G["state"],
  { fighter, field = "" }: { readonly fighter: FighterId; readonly field?: string },
): Gauge | undefined {
  return rules.gauges?.[field]?.(state, fighter);
}

export const shifted = ({ value, max }: Gauge, by: number): number => Math.max(0, Math.min(max, value + by));

/** The rule set's own adjustment that sets the value to which a shift leads. */
function resolved<G extends Game>(rules: RuleSet<G>, state: G["state"], shift: Shift): G["adjustment"] {
  const { fighter, field, by } = shift;
  const gauge = gaugeOf(rules, state, shift);
  if (!gauge) throw new Error(`The rule set ${rules.id} has no gauge ${field}.`);
  const adjustment = { fighter, field, value: shifted(gauge, by) };
  return adjustment;
}

type Adjusted<G extends Game> = Result<
  Step<G>,
  { readonly code: "no-such-fighter"; readonly fighter: FighterId } | G["refusal"]
>;

/** Makes all of the adjustments in order, or none. With `more`, play does not yet go on from the last. */
export function adjustAll<G extends Game>(
  rules: RuleSet<G>,
  from: G["state"],
  adjustments: readonly AnyAdjustment<G>[],
  reason: string,
  more = false,
): Adjusted<G> {
  let state = from;
  const events: G["event"][] = [];
  for (const [place, each] of adjustments.entries()) {
    const { fighter } = each;
    if (!state.settings.fighters[fighter]) return refuse({ code: "no-such-fighter", fighter });
    const adjustment = isShift(each) ? resolved(rules, state, each) : each;
    const adjusted = rules.adjust(state, adjustment, reason, more || place < adjustments.length - 1);
    if (!adjusted.ok) return adjusted;
    state = adjusted.value.state;
    events.push(...adjusted.value.events);
  }
  return accept({ state, events });
}

/** For each adjustment that sets a gauge, the shift that it amounts to in `state`. */
export function shiftsIn<G extends Game>(
  rules: RuleSet<G>,
  state: G["state"],
  adjustments: readonly AnyAdjustment<G>[],
): (Shift | undefined)[] {
  return adjustments.map((adjustment, place) => {
    const before = adjustAll(rules, state, adjustments.slice(0, place), "", true);
    const gauge = before.ok && !isShift(adjustment) && gaugeOf(rules, before.value.state, adjustment);
    if (!gauge) return undefined;
    const { fighter, field, value } = adjustment as Omit<Shift, "by"> & Pick<Gauge, "value">;
    return { fighter, field, by: value - gauge.value };
  });
}

/** The same adjustments as changes where they can be, which still hold after an earlier die is corrected. */
export const asChanges = <G extends Game>(
  rules: RuleSet<G>,
  state: G["state"],
  adjustments: readonly G["adjustment"][],
): AnyAdjustment<G>[] => shiftsIn(rules, state, adjustments).map((shift, place) => shift ?? itemAt(adjustments, place));
