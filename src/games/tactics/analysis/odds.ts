import { finish, type Work } from "../../../analysis/work.ts";
import { itemAt } from "../../../rules/result.ts";
import { commandRefusal } from "../engine/legality/legality.ts";
import type { AttackCommand, Unit } from "../engine/model/commands.ts";
import { GRADES, type Grade } from "../engine/model/events.ts";
import { isStanding, standingUnits } from "../engine/model/roster.ts";
import type { TacticsState } from "../engine/model/state.ts";
import type { Status } from "../engine/sheet/statuses.ts";
import { perform } from "../engine/steps/actions.ts";
import { decisionOf } from "../engine/steps/agenda.ts";
import { attackUnderWay } from "../engine/steps/attack.ts";
import { defenderFor, skillIn } from "../engine/steps/strike.ts";
import { firstStrikeOn, futuresOf, mayStrikeAgain } from "./futures.ts";
import { groupsOf } from "./groups.ts";
import { sampledFutures, samplingError } from "./samples.ts";
import type { Future, Toll } from "./tolls.ts";

/** The chances for one unit, from 0 to 1, over the whole attack: 連, スプラッシュ, かばう and a fall included. */
export interface TargetOdds {
  readonly unit: Unit;
  /** Of at least one hit. */
  readonly hit: number;
  /** Of each grade being its best hit's. They add up to `hit`. */
  readonly grades: Readonly<Record<Grade, number>>;
  /** Of each total, from the lowest. They add up to 1. */
  readonly damage: readonly { readonly amount: number; readonly chance: number }[];
  readonly meanDamage: number;
  /** The AP that Mアタック takes. */
  readonly meanApDamage: number;
  /** What 吸収 draws from this unit, with any that the attacker has no room for. */
  readonly meanHpDrain: number;
  readonly meanApDrain: number;
  /** After EXF. */
  readonly knockout: number;
  /** Of each of the attack's statuses being inflicted. */
  readonly statuses: readonly { readonly status: Status; readonly chance: number }[];
}

export interface AttackOdds {
  /** In listed order: the targets, and anyone who may take a strike for one. */
  readonly targets: readonly TargetOdds[];
  /**
   * No chance is off by more than this. It is 0 unless the attack has too many futures to follow them all. With
   * `samples` it is three standard errors of the least certain chance that there could be.
   */
  readonly tolerance: number;
  /** How many play-outs the odds rest on, if they could not be counted. */
  readonly samples?: number;
}

// In steps of the referee. The quick count runs on the page's own thread.
const STEPS = 120_000;
const QUICK_STEPS = 800;

function summarize(unit: Unit, member: number, futures: readonly Future[], statuses: readonly Status[]): TargetOdds {
  const chanceOf = (holds: (toll: Toll, state: TacticsState) => boolean) =>
    futures.reduce((sum, { tolls, state, chance }) => sum + (holds(itemAt(tolls, member), state) ? chance : 0), 0);
  const meanOf = (figure: "apDamage" | "hpDrain" | "apDrain") =>
    futures.reduce((sum, { tolls, chance }) => sum + itemAt(tolls, member)[figure] * chance, 0);
  const amounts = new Map<number, number>();
  for (const { tolls, chance } of futures) {
    const { damage } = itemAt(tolls, member);
    amounts.set(damage, (amounts.get(damage) ?? 0) + chance);
  }
  const damage = [...amounts].sort(([one], [other]) => one - other).map(([amount, chance]) => ({ amount, chance }));
  const [light = 0, clean = 0, hard = 0, smash = 0] = GRADES.map((grade) => chanceOf((toll) => toll.grade === grade));
  return {
    unit,
    hit: light + clean + hard + smash,
    grades: { light, clean, hard, smash },
    damage,
    meanDamage: damage.reduce((sum, { amount, chance }) => sum + amount * chance, 0),
    meanApDamage: meanOf("apDamage"),
    meanHpDrain: meanOf("hpDrain"),
    meanApDrain: meanOf("apDrain"),
    knockout: chanceOf((_, state) => !isStanding(state, unit)),
    statuses: statuses.map((status) => ({ status, chance: chanceOf((toll) => toll.statuses.includes(status)) })),
  };
}

/** The state once the attack is declared. Null if it is illegal, or only starts a charge. */
function declaring(state: TacticsState, command: AttackCommand): TacticsState | null {
  const fighter = decisionOf(state)?.fighter;
  if (fighter === undefined || commandRefusal(state, command)) return null;
  const declared = perform(state, fighter, { ...command, pause: false }).state;
  return declared.attack && declared;
}

/** Each unit's odds, from the first futures that are given for it. */
function ledgerFor(declared: TacticsState) {
  const attack = attackUnderWay(declared);
  const statuses = [...new Set(skillIn(declared, attack).statuses)];
  const odds = new Map<Unit, TargetOdds>();
  return {
    has: (unit: Unit) => odds.has(unit),
    enter(group: readonly Unit[], futures: readonly Future[]) {
      for (const [member, unit] of group.entries()) {
        if (!odds.has(unit)) odds.set(unit, summarize(unit, member, futures, statuses));
      }
    },
    targets: () =>
      standingUnits(declared)
        .flatMap((unit) => odds.get(unit) ?? [])
        .filter(({ unit, hit }) => hit > 0 || attack.targets.includes(unit)),
  };
}

type Ledger = ReturnType<typeof ledgerFor>;

/** Enters the groups that can be counted in so many steps. Gives the units that are left, and the counts' error. */
function* count(declared: TacticsState, ledger: Ledger, steps: number): Work<{ left: Unit[]; tolerance: number }> {
  const groups = groupsOf(declared, attackUnderWay(declared)).sort((one, other) => one.length - other.length);
  let tolerance = 0;
  let unspent = steps;
  for (const [place, group] of groups.entries()) {
    if (group.every(ledger.has)) continue;
    const share = unspent / (groups.length - place);
    const allowance = { steps: share };
    const counted = yield* futuresOf(declared, group, allowance);
    unspent -= share - allowance.steps;
    if (!counted) continue;
    tolerance = Math.max(tolerance, counted.unexplored);
    ledger.enter(group, counted.futures);
  }
  return { left: [...new Set(groups.flat())].filter((unit) => !ledger.has(unit)), tolerance };
}

/** The odds of an attack before it is declared: counted where they can be, and otherwise sampled. */
export function* workOutOdds(state: TacticsState, command: AttackCommand): Work<AttackOdds> {
  const declared = declaring(state, command);
  if (!declared) return { targets: [], tolerance: 0 };
  const ledger = ledgerFor(declared);
  const { left, tolerance } = yield* count(declared, ledger, STEPS);
  if (left.length === 0) return { targets: ledger.targets(), tolerance };
  const samples = yield* sampledFutures(declared, left);
  ledger.enter(left, samples);
  return { targets: ledger.targets(), tolerance: samplingError(samples.length), samples: samples.length };
}

/** The odds of an attack before it is declared. It has no targets if it is illegal, or only starts a charge. */
export const attackOdds = (state: TacticsState, command: AttackCommand): AttackOdds =>
  finish(workOutOdds(state, command));

/** The odds of the first strike that each unit takes, for as many as can be counted quickly. */
function firstStrikes(declared: TacticsState): AttackOdds {
  const attack = attackUnderWay(declared);
  const ledger = ledgerFor(declared);
  const allowance = { steps: QUICK_STEPS };
  for (const target of attack.targets) {
    const group = [defenderFor(declared, attack, target).defender, target];
    const futures = firstStrikeOn(declared, group, target, allowance);
    if (!futures) break;
    ledger.enter(group, futures);
  }
  return { targets: ledger.targets(), tolerance: 0 };
}

/** What can be had without a wait: the `whole` attack's exact odds, or else only its first strike's. */
export function quickOdds(state: TacticsState, command: AttackCommand): { odds: AttackOdds; whole: boolean } {
  const declared = declaring(state, command);
  if (!declared) return { odds: { targets: [], tolerance: 0 }, whole: true };
  if (mayStrikeAgain(declared)) return { odds: firstStrikes(declared), whole: false };
  const ledger = ledgerFor(declared);
  const { left, tolerance } = finish(count(declared, ledger, QUICK_STEPS));
  const whole = left.length === 0 && tolerance === 0;
  return { odds: whole ? { targets: ledger.targets(), tolerance } : firstStrikes(declared), whole };
}
