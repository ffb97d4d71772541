import { accept, type Result, refuse } from "../../../../rules/result.ts";
import type { FighterId, Gauges, Step } from "../../../../rules/rule-set.ts";
import { sameCell } from "../board/cell.ts";
import { offFieldRefusal } from "../board/grid.ts";
import type { Tactics } from "../game.ts";
import type { TacticsAdjustment } from "../model/commands.ts";
import type { EventOf } from "../model/events.ts";
import { statOf } from "../model/fighter.ts";
import { lookupsOf } from "../model/lookups.ts";
import type { TacticsRefusal } from "../model/refusals.ts";
import { fighterAt, isStanding } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";
import type { Hit } from "../model/tasks.ts";
import { MAX_AMOUNT, STATS, type Stat } from "../sheet/stats.ts";
import { advance } from "./agenda.ts";
import { afflictionOf, inflict, keepWithinMaximums, removeStatus } from "./conditions.ts";
import { fall, takeOut } from "./damage.ts";
import { relocate } from "./holds.ts";
import { rageSource } from "./opening.ts";
import { emit, type Scratch, scratchOf, stateOf, update } from "./scratch.ts";
import { blowOf } from "./strike.ts";
import { judge } from "./turn.ts";

type Adjusted = Result<Step<Tactics>, TacticsRefusal>;

/** The hit that waits to land, if this fighter deals or takes it. */
function pausedHit({ agenda, attack }: TacticsState, fighter: FighterId): Hit | undefined {
  const task = agenda.at(-1);
  return task?.type === "pause" && [task.hit.defender, attack?.attacker].includes(fighter) ? task.hit : undefined;
}

const pool = (stat: "hp" | "ap") => (state: TacticsState, fighter: FighterId) => ({
  value: fighterAt(state, fighter)[stat],
  max: statOf(state, fighter, stat).total,
});

export const TACTICS_GAUGES: Gauges<Tactics, "hp" | "ap" | "damage"> = {
  hp: pool("hp"),
  ap: pool("ap"),
  damage(state, fighter) {
    const hit = pausedHit(state, fighter);
    return { value: hit && state.attack ? blowOf(state, state.attack, hit).damage : 0, max: MAX_AMOUNT };
  },
};

function adjustmentRefusal(state: TacticsState, adjustment: TacticsAdjustment): TacticsRefusal | null {
  const { fighter } = adjustment;
  const { out, cell } = fighterAt(state, fighter);
  if (out === "conceded") return { code: "already-out", fighter };
  switch (adjustment.field) {
    case "hp":
    case "ap": {
      const { field: stat, value } = adjustment;
      const max = statOf(state, fighter, stat).total;
      if (value > max) return { code: "above-maximum", stat, value, max };
      return stat === "hp" && value === 0 && !cell ? { code: "not-placed", fighter } : null;
    }
    case "damage":
      return pausedHit(state, fighter) ? null : { code: "no-paused-hit", fighter };
    case "cell":
      return cell ? offFieldRefusal(lookupsOf(state).field, adjustment.value) : { code: "not-placed", fighter };
    case "status": {
      if (!lookupsOf(state).statuses.has(adjustment.status))
        return { code: "no-such-status", status: adjustment.status };
      const enraging = adjustment.present && adjustment.status === "rage";
      return enraging && rageSource(state, fighter, adjustment.source) === null ? { code: "rage-needs-enemy" } : null;
    }
    case "modifier":
      return null;
  }
}

const agreedAmount = (state: TacticsState, fighter: FighterId, stat: Stat): number =>
  fighterAt(state, fighter).modifiers.find((modifier) => modifier.stat === stat)?.amount ?? 0;

function valueBefore(state: TacticsState, adjustment: TacticsAdjustment): EventOf<"adjusted">["before"] {
  const { fighter } = adjustment;
  if (adjustment.field === "status") return afflictionOf(state, fighter, adjustment.status) !== undefined;
  if (adjustment.field === "modifier") return agreedAmount(state, fighter, adjustment.stat);
  if (adjustment.field === "cell") return fighterAt(state, fighter).cell;
  return TACTICS_GAUGES[adjustment.field](state, fighter).value;
}

function apply(scratch: Scratch, adjustment: TacticsAdjustment): void {
  const { fighter } = adjustment;
  switch (adjustment.field) {
    case "hp":
      update(scratch, fighter, { hp: adjustment.value });
      if (adjustment.value > 0) update(scratch, fighter, { out: null });
      else if (isStanding(scratch, fighter)) fall(scratch, fighter);
      break;
    case "ap":
      update(scratch, fighter, { ap: adjustment.value });
      break;
    case "damage": {
      // The pause is the last task, and the landing the one under it.
      const { value: agreedDamage } = adjustment;
      const tasks = scratch.agenda.splice(-2);
      scratch.agenda.push(
        ...tasks.map((task) => ("hit" in task ? { ...task, hit: { ...task.hit, agreedDamage } } : task)),
      );
      break;
    }
    case "cell":
      relocate(scratch, fighter, adjustment.value);
      break;
    case "status": {
      const { status, present, source } = adjustment;
      if (present) inflict(scratch, fighter, status, status === "rage" ? rageSource(scratch, fighter, source) : null);
      else removeStatus(scratch, fighter, status);
      break;
    }
    case "modifier": {
      const { stat, amount, turns } = adjustment;
      const others = fighterAt(scratch, fighter).modifiers.filter((modifier) => modifier.stat !== stat);
      update(scratch, fighter, { modifiers: amount === 0 ? others : [...others, { stat, amount, turns }] });
      keepWithinMaximums(scratch, fighter);
    }
  }
}

export function adjust(state: TacticsState, adjustment: TacticsAdjustment, reason: string, more = false): Adjusted {
  const refusal = adjustmentRefusal(state, adjustment);
  if (refusal) return refuse(refusal);
  const scratch = scratchOf(state);
  const hit = adjustment.field === "damage" && pausedHit(state, adjustment.fighter);
  const before = valueBefore(state, adjustment);
  emit(scratch, { type: "adjusted", adjustment, before, reason, ...(hit && { defender: hit.defender }) });
  apply(scratch, adjustment);
  if (more) return accept({ state: stateOf(scratch), events: scratch.events });
  // An attack under way is judged as a whole, when it ends.
  if (!scratch.attack) judge(scratch, "knockout");
  return accept(advance(scratch));
}

/** The fighter leaves, and the match goes on if two sides are left. */
export function concede(state: TacticsState, fighter: FighterId): Adjusted {
  if (!isStanding(state, fighter)) return refuse({ code: "already-out", fighter });
  const scratch = scratchOf(state);
  emit(scratch, { type: "conceded", fighter });
  takeOut(scratch, fighter, "conceded");
  if (scratch.attack?.attacker === fighter) {
    // Their attack stops, so that nothing more is asked of them. A defender at HP 0 still makes the EXF check.
    const rest = scratch.agenda.splice(scratch.agenda.findLastIndex(({ type }) => type === "end-attack") + 1);
    scratch.agenda.push(...rest.filter(({ type }) => type === "exf"));
  }
  judge(scratch, "concession");
  return accept(advance(scratch));
}

const buffAmount = (state: TacticsState, fighter: FighterId, stat: Stat): number =>
  statOf(state, fighter, stat).changes.reduce(
    (sum, { cause, amount }) => sum + (cause.type === "buff" ? amount : 0),
    0,
  );

/** A buff cannot be granted or removed by agreement, so a timed modifier makes up the difference. */
function modifiersToward(state: TacticsState, wanted: TacticsState, fighter: FighterId): TacticsAdjustment[] {
  const timed = [wanted, state].flatMap((each) => [...fighterAt(each, fighter).buffs]);
  return STATS.flatMap((stat): TacticsAdjustment[] => {
    const agreed = fighterAt(wanted, fighter).modifiers.find((modifier) => modifier.stat === stat);
    const amount = (agreed?.amount ?? 0) + buffAmount(wanted, fighter, stat) - buffAmount(state, fighter, stat);
    const turns = agreed?.turns ?? Math.max(1, ...timed.map((buff) => buff.turns));
    return amount === agreedAmount(state, fighter, stat) ? [] : [{ fighter, field: "modifier", stat, amount, turns }];
  });
}

function statusesToward(state: TacticsState, wanted: TacticsState, fighter: FighterId): TacticsAdjustment[] {
  const onlyIn = (one: TacticsState, other: TacticsState) =>
    fighterAt(one, fighter).statuses.filter(({ status }) => !afflictionOf(other, fighter, status));
  const added = onlyIn(wanted, state).flatMap(({ status, source }): TacticsAdjustment[] => {
    const adjustment = { fighter, field: "status", status, present: true } as const;
    if (status !== "rage") return [adjustment];
    return source !== null && isStanding(state, source) ? [{ ...adjustment, source }] : [];
  });
  return [
    ...onlyIn(state, wanted).map(({ status }) => ({ fighter, field: "status", status, present: false }) as const),
    ...added,
  ];
}

export function adjustmentsToward(state: TacticsState, wanted: TacticsState): TacticsAdjustment[] {
  const adjustments = state.fighters.flatMap((now, fighter) => {
    if (now.out === "conceded") return [];
    const goal = fighterAt(wanted, fighter);
    const own = [...modifiersToward(state, wanted, fighter), ...statusesToward(state, wanted, fighter)];
    if (now.cell && goal.cell && !sameCell(now.cell, goal.cell)) own.push({ fighter, field: "cell", value: goal.cell });
    if (now.ap !== goal.ap) own.push({ fighter, field: "ap", value: goal.ap });
    // HP 0 with the EXF check still to come is not yet a fall.
    const settled = goal.hp > 0 || (goal.out === "fallen" && now.cell);
    if (now.hp !== goal.hp && settled) own.push({ fighter, field: "hp", value: goal.hp });
    return own;
  });
  // A fall can end the match, so falls come last.
  const fells = (adjustment: TacticsAdjustment) => Number(adjustment.field === "hp" && adjustment.value === 0);
  return adjustments.sort((one, other) => fells(one) - fells(other));
}
