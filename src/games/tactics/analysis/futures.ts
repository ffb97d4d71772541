import type { Work } from "../../../analysis/work.ts";
import { itemAt } from "../../../rules/result.ts";
import { OBJECTIVE, type Unit } from "../engine/model/commands.ts";
import { dieShape, type Fortune, fortuneOf } from "../engine/model/dice.ts";
import { fighterAt, isStanding } from "../engine/model/roster.ts";
import type { TacticsState } from "../engine/model/state.ts";
import type { TaskOf } from "../engine/model/tasks.ts";
import { afterGrade, attackUnderWay, countAttackOn, nextSwing, recoilAfter } from "../engine/steps/attack.ts";
import { scratchOf } from "../engine/steps/scratch.ts";
import { accuracyOf, defenderFor, type Footing } from "../engine/steps/strike.ts";
import { type Allowance, branchesOf } from "./branches.ts";
import { clashOf, FACES, footingKey, LANDINGS } from "./clash.ts";
import { type Future, tollAfter, UNHARMED } from "./tolls.ts";

type Swing = TaskOf<"accuracy">;

/** A future in the middle of one 命中 roll's strikes, which all share that die. */
interface Volley extends Future {
  readonly accuracy: Footing;
  /** Given this future, the chance that the die showed each face. */
  readonly faces: Float64Array;
  /** The 命中 roll that follows this one, if any: after a critical, and after another face. */
  readonly next: readonly [Swing | undefined, Swing | undefined];
}

export interface Futures {
  readonly futures: readonly Future[];
  /** The chance of the futures that were left as they stood, with strikes still to come. */
  readonly unexplored: number;
}

const EVEN_FACES = new Float64Array(FACES).fill(1 / FACES);
/** A smaller chance than this is not worth following, and a smaller share left by a subtraction is rounding error. */
const NOTHING = 1e-10;
/** If more than this is left unexplored, sampling gives the better answer. */
const MAX_UNEXPLORED = 0.002;

/** Weighs each face. Gives the weights' total, and the weights as shares of it. */
function weigh(weight: (face: number) => number): { share: number; faces: Float64Array } {
  const faces = new Float64Array(FACES);
  let share = 0;
  for (let face = 0; face < FACES; face++) {
    const weighed = weight(face);
    faces[face] = weighed;
    share += weighed;
  }
  for (let face = 0; face < FACES; face++) faces[face] = (faces[face] ?? 0) / share;
  return { share, faces };
}

/** Each way that one strike can go. */
function strike(volley: Volley, group: readonly Unit[], target: Unit, allowance: Allowance): Volley[] {
  const { state, accuracy } = volley;
  if (!isStanding(state, target)) return [volley];
  const attack = attackUnderWay(state);
  const facing = defenderFor(state, attack, target);
  const { defender } = facing;
  const clash = clashOf(state, attack, accuracy, facing);
  const given = (chances: Float64Array) => weigh((face) => (chances[face] ?? 0) * (volley.faces[face] ?? 0));
  const attacked = scratchOf(state);
  countAttackOn(attacked, defender);
  const failing = (chances: Float64Array, after: TacticsState): Volley => {
    const { share, faces } = given(chances);
    return { ...volley, state: after, faces, chance: volley.chance * share };
  };

  // A fumble is not counted as an attack on the defender.
  const ways = [failing(clash.fumble, state), failing(clash.miss, attacked)];
  for (const [index, { grade, decisive }] of LANDINGS.entries()) {
    const { share, faces } = given(itemAt(clash.byFace, index));
    if (share === 0) continue;
    for (const branch of branchesOf(attacked, afterGrade(attacked, defender, grade, decisive), allowance)) {
      const tolls = volley.tolls.map((toll, member) =>
        group[member] === defender ? tollAfter(toll, defender, branch.events) : toll,
      );
      ways.push({ ...volley, state: branch.state, tolls, faces, chance: volley.chance * share * branch.chance });
    }
  }
  return ways.filter(({ chance }) => chance > 0);
}

function joined(one: Volley, other: Volley): Volley {
  const chance = one.chance + other.chance;
  if (one.faces === other.faces) return { ...one, chance };
  const { faces } = weigh((face) => one.chance * (one.faces[face] ?? 0) + other.chance * (other.faces[face] ?? 0));
  return { ...one, faces, chance };
}

/** Futures that differ in nothing that a later strike could depend on become one. The likeliest come first. */
function merged(volleys: readonly Volley[], group: readonly Unit[]): readonly Volley[] {
  if (volleys.length < 2) return volleys;
  const byKey = new Map<string, Volley>();
  for (const volley of volleys) {
    const { state, tolls, accuracy, next } = volley;
    const units = [attackUnderWay(state).attacker, ...group];
    const unitStates = units.map((unit) => (unit === OBJECTIVE ? state.objective : fighterAt(state, unit)));
    const key = JSON.stringify([unitStates, tolls, state.holds.length, footingKey(accuracy), next]);
    const twin = byKey.get(key);
    byKey.set(key, twin ? joined(twin, volley) : volley);
  }
  return [...byKey.values()].sort((one, other) => other.chance - one.chance);
}

function rolling({ state, tolls, chance }: Future, swing: Swing): Volley {
  const attack = attackUnderWay(state);
  const after = (fortune: Fortune) => nextSwing(state, attack, swing, fortune)[0];
  const next = [after("critical"), after("ordinary")] as const;
  return { state, tolls, chance, accuracy: accuracyOf(state, attack), faces: EVEN_FACES, next };
}

/** The parts of a finished volley in which the attack goes on, each with the 命中 roll that it goes on to. */
function sequels(volley: Volley, group: readonly Unit[], swing: Swing, allowance: Allowance): [Swing, Volley][] {
  const { state, tolls, accuracy, faces, chance, next } = volley;
  const attack = attackUnderWay(state);
  if (!next.some(Boolean) || !group.some((unit) => isStanding(state, unit))) return [];
  const { min } = dieShape(state.settings);
  const isCritical = (face: number) => fortuneOf(min + face, accuracy.luck) === "critical";
  const recoiled = branchesOf(state, recoilAfter(state, attack, swing.repeat + (swing.strike ?? 0)), allowance);
  const survived = recoiled.filter((branch) => isStanding(branch.state, attack.attacker));
  return next.flatMap((following, place) => {
    const { share } = weigh((face) => (isCritical(face) === (place === 0) ? (faces[face] ?? 0) : 0));
    if (!following || share === 0) return [];
    return survived.map((branch): [Swing, Volley] => [
      following,
      rolling({ state: branch.state, tolls, chance: chance * share * branch.chance }, following),
    ]);
  });
}

const FIRST_SWING: Swing = { type: "accuracy", repeat: 0 };

const outset = (declared: TacticsState, group: readonly Unit[]): Volley =>
  rolling({ state: { ...declared, agenda: [] }, tolls: group.map(() => UNHARMED), chance: 1 }, FIRST_SWING);

/** Whether the attack under way may have more than one 命中 roll. */
export const mayStrikeAgain = (declared: TacticsState): boolean => outset(declared, []).next.some(Boolean);

const inOrder = (one: Swing, other: Swing): number =>
  (one.strike ?? 0) - (other.strike ?? 0) || one.repeat - other.repeat;

/** Every way that one strike at a target can go, were it the attack's first. Null if there are too many. */
export function firstStrikeOn(
  declared: TacticsState,
  group: readonly Unit[],
  target: Unit,
  allowance: Allowance,
): readonly Future[] | null {
  const futures = strike(outset(declared, group), group, target, allowance);
  return allowance.steps < 0 ? null : futures;
}

/**
 * Every way that the attack under way can end for a group of units whose fate depends on nobody else's, the likeliest
 * first. Null if the allowance does not cover nearly all of them, as for a long 連 or a knot of かばう.
 */
export function* futuresOf(declared: TacticsState, group: readonly Unit[], allowance: Allowance): Work<Futures | null> {
  const targets = attackUnderWay(declared).targets.filter((target) => group.includes(target));
  const futures: Future[] = [];
  let unexplored = 0;
  let waiting: [Swing, Volley][] = [[FIRST_SWING, outset(declared, group)]];
  while (waiting.length > 0) {
    // The earliest roll goes first, so that all the futures that lead to a later one can be merged before it.
    const swing = waiting.map(([each]) => each).reduce((one, other) => (inOrder(one, other) <= 0 ? one : other));
    let volleys = waiting.filter(([each]) => inOrder(each, swing) === 0).map(([, volley]) => volley);
    waiting = waiting.filter(([each]) => inOrder(each, swing) > 0);
    const goesOn = waiting.length > 0 || volleys.some(({ next }) => next.some(Boolean));
    for (const target of targets) {
      const followed: Volley[] = [];
      const last = target === targets.at(-1) && !goesOn;
      const keptForLater = last ? 0 : allowance.steps / 2;
      for (const volley of merged(volleys, group)) {
        if (allowance.steps > keptForLater && volley.chance > NOTHING) {
          const ways = strike(volley, group, target, allowance);
          if (allowance.steps < 0) return null;
          followed.push(...ways);
          yield 0;
        } else {
          futures.push(volley);
          unexplored += volley.chance;
        }
      }
      if (unexplored > MAX_UNEXPLORED) return null;
      volleys = followed;
    }
    for (const volley of goesOn ? merged(volleys, group) : volleys) {
      const again = sequels(volley, group, swing, allowance);
      if (allowance.steps < 0) return null;
      const over = again.reduce((rest, [, { chance }]) => rest - chance, volley.chance);
      if (over > volley.chance * NOTHING) futures.push({ state: volley.state, tolls: volley.tolls, chance: over });
      waiting.push(...again);
    }
  }
  return { futures, unexplored };
}
