import { itemAt } from "../../../rules/result.ts";
import { commandRefusal } from "../engine/legality/legality.ts";
import { type AttackCommand, OBJECTIVE, type Unit } from "../engine/model/commands.ts";
import { GRADES, type Grade } from "../engine/model/events.ts";
import { isStanding, standingUnits } from "../engine/model/roster.ts";
import type { TacticsState } from "../engine/model/state.ts";
import type { Attack } from "../engine/model/tasks.ts";
import { hasKeyword } from "../engine/sheet/skill.ts";
import type { Status } from "../engine/sheet/statuses.ts";
import { perform } from "../engine/steps/actions.ts";
import { decisionOf } from "../engine/steps/agenda.ts";
import { reflectedPercent, skillIn } from "../engine/steps/strike.ts";
import { type Future, futuresOf, type Toll } from "./futures.ts";

/** The chances for one unit, from 0 to 1, over the whole attack: 連, かばう and a fall included. */
export interface TargetOdds {
  readonly unit: Unit;
  /** Of at least one hit. */
  readonly hit: number;
  /** Of each grade being its best hit's. They add up to `hit`. */
  readonly grades: Readonly<Record<Grade, number>>;
  /** Of each total, from the lowest. They add up to 1. */
  readonly damage: readonly { readonly amount: number; readonly chance: number }[];
  readonly meanDamage: number;
  /** After EXF. */
  readonly knockout: number;
  /** Of each of the attack's statuses being inflicted. */
  readonly statuses: readonly { readonly status: Status; readonly chance: number }[];
}

export interface AttackOdds {
  /** In listed order: the targets, and anyone who may take a strike for one. */
  readonly targets: readonly TargetOdds[];
  /** No chance is off by more than this. It is 0 unless the attack has too many futures to follow them all. */
  readonly tolerance: number;
}

const MAX_FUTURES = 12_000;

/** Units whose fates are bound together are followed together, and all others apart. */
function groupsOf(state: TacticsState, attack: Attack): Unit[][] {
  const skill = skillIn(state, attack);
  const struck = (unit: Unit) => attack.targets.includes(unit);
  const bonds: Unit[][] = [
    ...state.covers.filter(({ target }) => struck(target)).map(({ coverer, target }) => [coverer, target]),
    ...state.holds.map(({ holder, target }) => [holder, target]),
  ];
  let groups = attack.targets.map((target) => [target]);
  for (const bond of bonds.map((units) => units.filter((unit) => unit !== attack.attacker))) {
    const bound = groups.filter((group) => bond.some((unit) => group.includes(unit)));
    groups = [...groups.filter((group) => !bound.includes(group)), [...new Set([...bound.flat(), ...bond])]];
  }
  // 反 and 棘 can fell the attacker, which stops 連 and 怒り for everyone.
  if (!hasKeyword(skill, "chain") && !skill.statuses.includes("rage")) return groups;
  const reflects = (unit: Unit) => unit !== OBJECTIVE && reflectedPercent(state, unit) > 0;
  const shared = groups.filter((group) => group.some(reflects)).flat();
  return groups.map((group) => [...new Set([...group, ...shared])]);
}

function summarize(unit: Unit, member: number, futures: readonly Future[], statuses: readonly Status[]): TargetOdds {
  const chanceOf = (holds: (toll: Toll, state: TacticsState) => boolean) =>
    futures.reduce((sum, { tolls, state, chance }) => sum + (holds(itemAt(tolls, member), state) ? chance : 0), 0);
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
    knockout: chanceOf((_, state) => !isStanding(state, unit)),
    statuses: statuses.map((status) => ({ status, chance: chanceOf((toll) => toll.statuses.includes(status)) })),
  };
}

/** The odds of an attack before it is declared. It has no targets if it is illegal, or only starts a charge. */
export function attackOdds(state: TacticsState, command: AttackCommand): AttackOdds {
  const fighter = decisionOf(state)?.fighter;
  const legal = fighter !== undefined && !commandRefusal(state, command);
  const declared = legal ? perform(state, fighter, { ...command, pause: false }).state : null;
  const attack = declared?.attack;
  if (!attack) return { targets: [], tolerance: 0 };

  const statuses = [...new Set(skillIn(declared, attack).statuses)];
  const odds = new Map<Unit, TargetOdds>();
  let tolerance = 0;
  const groups = groupsOf(declared, attack).sort((one, other) => one.length - other.length);
  for (const group of groups) {
    if (group.every((unit) => odds.has(unit))) continue;
    const { futures, unexplored } = futuresOf(declared, group, MAX_FUTURES / groups.length);
    tolerance = Math.max(tolerance, unexplored);
    for (const [member, unit] of group.entries()) {
      if (!odds.has(unit)) odds.set(unit, summarize(unit, member, futures, statuses));
    }
  }
  const targets = standingUnits(declared).flatMap((unit) => odds.get(unit) ?? []);
  return { targets: targets.filter(({ unit, hit }) => hit > 0 || attack.targets.includes(unit)), tolerance };
}
