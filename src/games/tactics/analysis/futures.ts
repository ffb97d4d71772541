import { itemAt } from "../../../rules/result.ts";
import { OBJECTIVE, type Unit } from "../engine/model/commands.ts";
import { dieShape, fortuneOf } from "../engine/model/dice.ts";
import { GRADES, type Grade, type TacticsEvent } from "../engine/model/events.ts";
import { fighterAt, isStanding } from "../engine/model/roster.ts";
import type { TacticsState } from "../engine/model/state.ts";
import type { Status } from "../engine/sheet/statuses.ts";
import { afterGrade, attackUnderWay, chains, countAttackOn, recoilAfter } from "../engine/steps/attack.ts";
import { scratchOf } from "../engine/steps/scratch.ts";
import { accuracyOf, defenderFor, evasionOf, type Footing } from "../engine/steps/strike.ts";
import { branchesOf } from "./branches.ts";
import { clashOf, FACES, footingKey, LANDINGS } from "./clash.ts";

/** What an attack has done to one unit. */
export interface Toll {
  readonly damage: number;
  /** Of its best hit. */
  readonly grade: Grade | null;
  readonly statuses: readonly Status[];
}

export interface Future {
  readonly state: TacticsState;
  /** One for each unit of the group. */
  readonly tolls: readonly Toll[];
  readonly chance: number;
}

/** A future in the middle of one 命中 roll's strikes, which all share that die. */
interface Volley extends Future {
  readonly accuracy: Footing;
  /** Given this future, the chance that the die showed each face. */
  readonly faces: Float64Array;
}

export interface Futures {
  readonly futures: readonly Future[];
  /** The chance of the futures that were left as they stood, with strikes still to come. */
  readonly unexplored: number;
}

const EVEN_FACES = new Float64Array(FACES).fill(1 / FACES);
/** A smaller chance than this is not worth following, and a smaller share left by a subtraction is rounding error. */
const NOTHING = 1e-10;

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

function tollAfter(toll: Toll, unit: Unit, grade: Grade | null, events: readonly TacticsEvent[]): Toll {
  let { damage, statuses } = toll;
  for (const event of events) {
    if (event.type === "damaged" && event.unit === unit) damage += event.amount;
    if (event.type === "status-inflicted" && event.fighter === unit && !statuses.includes(event.status)) {
      statuses = [...statuses, event.status];
    }
  }
  const better = grade && (!toll.grade || GRADES.indexOf(grade) > GRADES.indexOf(toll.grade));
  return { damage, statuses, grade: better ? grade : toll.grade };
}

/** Each way that one strike can go. */
function strike(volley: Volley, group: readonly Unit[], target: Unit): Volley[] {
  const { state, accuracy } = volley;
  if (!isStanding(state, target)) return [volley];
  const attack = attackUnderWay(state);
  const { defender, evadable } = defenderFor(state, attack, target);
  const clash = clashOf(state.settings, accuracy, evasionOf(state, attack, defender), evadable);
  const given = (chances: Float64Array) => weigh((face) => (chances[face] ?? 0) * (volley.faces[face] ?? 0));
  // A fumble is not counted as an attack, but nothing that follows one can hit.
  const attacked = scratchOf(state);
  countAttackOn(attacked, defender);

  const missed = given(clash.miss);
  const ways: Volley[] = [{ ...volley, state: attacked, faces: missed.faces, chance: volley.chance * missed.share }];
  for (const [index, { grade, decisive }] of LANDINGS.entries()) {
    const { share, faces } = given(itemAt(clash.byFace, index));
    for (const branch of share > 0 ? branchesOf(attacked, afterGrade(attacked, defender, grade, decisive)) : []) {
      const tolls = volley.tolls.map((toll, member) =>
        group[member] === defender ? tollAfter(toll, defender, grade, branch.events) : toll,
      );
      ways.push({ state: branch.state, tolls, accuracy, faces, chance: volley.chance * share * branch.chance });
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
    const { state, tolls, accuracy } = volley;
    const units = [attackUnderWay(state).attacker, ...group];
    const unitStates = units.map((unit) => (unit === OBJECTIVE ? state.objective : fighterAt(state, unit)));
    const key = JSON.stringify([unitStates, tolls, state.holds.length, footingKey(accuracy)]);
    const twin = byKey.get(key);
    byKey.set(key, twin ? joined(twin, volley) : volley);
  }
  return [...byKey.values()].sort((one, other) => other.chance - one.chance);
}

const rolling = ({ state, tolls, chance }: Future): Volley => ({
  state,
  tolls,
  accuracy: accuracyOf(state, attackUnderWay(state)),
  faces: EVEN_FACES,
  chance,
});

/** The parts of a finished volley in which 連 repeats the attack. */
function repeats({ state, tolls, accuracy, faces, chance }: Volley, group: readonly Unit[], repeat: number): Volley[] {
  const attack = attackUnderWay(state);
  if (!group.some((unit) => isStanding(state, unit))) return [];
  const { min } = dieShape(state.settings);
  const { share } = weigh((face) => (fortuneOf(min + face, accuracy.luck) === "critical" ? (faces[face] ?? 0) : 0));
  return (share > 0 ? branchesOf(state, recoilAfter(state, attack, repeat)) : [])
    .filter((branch) => isStanding(branch.state, attack.attacker))
    .map((branch) => rolling({ state: branch.state, tolls, chance: chance * share * branch.chance }));
}

/**
 * Every way that the attack under way can end for a group of units whose fate depends on nobody else's. A long 連 or a
 * knot of かばう has too many, so only about `budget` of them are followed, the likeliest first.
 */
export function futuresOf(declared: TacticsState, group: readonly Unit[], budget: number): Futures {
  const attack = attackUnderWay(declared);
  const targets = attack.targets.filter((target) => group.includes(target));
  const tolls = group.map(() => ({ damage: 0, grade: null, statuses: [] }));
  const futures: Future[] = [];
  let unexplored = 0;
  let allowance = budget;
  let volleys = [rolling({ state: { ...declared, agenda: [] }, tolls, chance: 1 })];
  for (let repeat = 0; volleys.length > 0; repeat++) {
    for (const target of targets) {
      const followed: Volley[] = [];
      for (const volley of merged(volleys, group)) {
        // Half of what is left is kept for the strikes to come.
        const affordable = followed.length === 0 || followed.length < allowance / 2;
        if (affordable && volley.chance > NOTHING) followed.push(...strike(volley, group, target));
        else {
          futures.push(volley);
          unexplored += volley.chance;
        }
      }
      allowance -= followed.length;
      volleys = followed;
    }
    const mayRepeat = chains(declared, attack, "critical", repeat);
    volleys = (mayRepeat ? merged(volleys, group) : volleys).flatMap((volley) => {
      const again = mayRepeat ? repeats(volley, group, repeat) : [];
      const over = again.reduce((rest, { chance }) => rest - chance, volley.chance);
      if (over > volley.chance * NOTHING) futures.push({ state: volley.state, tolls: volley.tolls, chance: over });
      return again;
    });
  }
  return { futures, unexplored };
}
