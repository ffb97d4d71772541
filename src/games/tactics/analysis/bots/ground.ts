import type { FighterId } from "../../../../rules/rule-set.ts";
import { type Cell, cellKey, distance } from "../../engine/board/cell.ts";
import { allCells } from "../../engine/board/grid.ts";
import { startsCharge } from "../../engine/legality/economy.ts";
import { moveBudget } from "../../engine/legality/movement.ts";
import type { Stance } from "../../engine/model/commands.ts";
import { traitsOf } from "../../engine/model/fighter.ts";
import { lookupsOf } from "../../engine/model/lookups.ts";
import { areAllies, fighterAt, isStanding, placeOf, sheetOf, skillOf } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { techniqueOf } from "../../engine/model/technique.ts";
import { isAttack, statedRange } from "../../engine/sheet/skill.ts";
import { canFly } from "../../engine/sheet/traits.ts";
import { slotEndDamage } from "../../engine/steps/slot.ts";
import { stillToAct } from "../../engine/steps/turn.ts";
import { turnsToVerdict } from "./cap.ts";
import { strikeHarm } from "./harm.ts";
import { alliesOf, costToReach, enemiesOf, layerOf, offCentre, supposing, usableSkills } from "./reach.ts";
import type { Stakes } from "./stakes.ts";
import { knockoutWorth, punchOf } from "./worth.ts";

const THREAT_WEIGHT = 0.6;
const PROSPECT_WEIGHT = 0.35;
/** The share of a prospect that is lost for each point of 機動力 that it lies beyond the next slot's move. */
const FADE = 0.08;
/** Beyond this cost a target is as good as out of reach. */
const FAR = 40;

/** An attack that one fighter could make on another. */
interface Menace {
  readonly range: number;
  /** How many moves can come before it in a slot: two with 移. */
  readonly moves: number;
  readonly harm: number;
}

function menaces(state: TacticsState, attacker: FighterId, target: FighterId): Menace[] {
  const skills = usableSkills(state, attacker).filter(
    (skill) =>
      isAttack(skillOf(state, attacker, skill)) &&
      (!startsCharge(state, attacker, skill) || fighterAt(state, attacker).charge?.skill === skill),
  );
  return [undefined, ...skills].map((skill) => {
    const technique = techniqueOf(state, attacker, skill);
    const { harm } = strikeHarm(state, attacker, skill, target);
    return { range: statedRange(technique), moves: technique.powers.advance ? 2 : 1, harm };
  });
}

function remembering<Value>(keyOf: (cell: Cell) => number, compute: (cell: Cell) => Value): (cell: Cell) => Value {
  const known = new Map<number, Value>();
  return (cell) => {
    const value = known.get(keyOf(cell)) ?? compute(cell);
    known.set(keyOf(cell), value);
    return value;
  };
}

export const byCell = <Value>(compute: (cell: Cell) => Value) => remembering(cellKey, compute);

/** Remembers what depends only on whether a cell is in the air, on the surface or under it. */
export const byLayer = <Value>(compute: (cell: Cell) => Value) => remembering(layerOf, compute);

/** The harm that these enemies could do to the fighter in a cell, each with one move and one attack. */
function threatsTo(state: TacticsState, fighter: FighterId, enemies: readonly FighterId[]): (cell: Cell) => number {
  const { field } = lookupsOf(state);
  const share = 1 / (1 + alliesOf(state, fighter).length / 2);
  const hunters = enemies.map((enemy) => ({
    from: placeOf(state, enemy),
    budget: moveBudget(state, enemy, false),
    flies: canFly(traitsOf(state, enemy)),
    attacks: byLayer((cell) => menaces(supposing(state, fighter, { cell }), enemy, fighter)),
  }));
  return (cell) =>
    hunters.reduce((sum, { from, budget, flies, attacks }) => {
      // One who must move to attack cannot also take aim, or step back afterwards.
      const harms = attacks(cell).map(({ range, moves, harm }) => {
        const cost = costToReach(field, from, cell, range, flies);
        return cost > moves * budget ? 0 : harm * (cost > (moves - 1) * budget ? 0.9 : 1);
      });
      return sum + share * Math.max(...harms);
    }, 0);
}

/** The harm that the fighter can expect, where they stand, from those who have still to act this turn. */
export function exposureOf(state: TacticsState, fighter: FighterId): number {
  const enemies = enemiesOf(state, fighter).filter((enemy) => stillToAct(state).includes(enemy));
  return threatsTo(state, fighter, enemies)(placeOf(state, fighter));
}

/** How much of that a stance spares them. */
export function stanceShelter(state: TacticsState, fighter: FighterId, stance: Stance): number {
  const { stances } = fighterAt(state, fighter);
  if (stances.includes(stance)) return 0;
  return exposureOf(state, fighter) - exposureOf(supposing(state, fighter, { stances: [...stances, stance] }), fighter);
}

/** The field's damage for ending this slot in a cell, and a share of the next slot's that grows with the way out. */
function hazardsFor(state: TacticsState, fighter: FighterId): (cell: Cell) => number {
  const { field, effects } = lookupsOf(state);
  if (!effects.some((effect) => effect.slotEndDamage)) return () => 0;
  const { hp, slotsSubmerged } = fighterAt(state, fighter);
  const later = { ...supposing(state, fighter, { slotsSubmerged: slotsSubmerged + 1 }), turn: state.turn + 1 };
  const damage = (when: TacticsState, cell: Cell) =>
    slotEndDamage(when, fighter, cell).reduce((sum, { amount }) => sum + amount, 0);
  let refuges: Cell[] | undefined;
  return (cell) => {
    const now = damage(state, cell);
    const next = damage(later, cell);
    if (next === 0) return now;
    refuges ??= allCells(field).filter((refuge) => refuge.altitude === 0 && damage(later, refuge) === 0);
    const wayOut = Math.min(FAR, ...refuges.map((refuge) => distance(cell, refuge)));
    return now + (now >= hp ? knockoutWorth(state, fighter) : 0) + next * 0.2 * wayOut;
  };
}

/** The best attack that the fighter could make from a cell in their next slot, fading with the way to go beyond that. */
function prospectsFor(state: TacticsState, fighter: FighterId): (cell: Cell) => number {
  const { field } = lookupsOf(state);
  const flies = canFly(traitsOf(state, fighter));
  const outlook = byLayer((cell) => {
    const there = supposing(state, fighter, { cell });
    const attacks = enemiesOf(state, fighter).flatMap((enemy) =>
      menaces(there, fighter, enemy).map((menace) => ({ ...menace, target: placeOf(state, enemy) })),
    );
    return { attacks, budget: moveBudget(there, fighter, false) };
  });
  const fade = FADE * punchOf(state, fighter);
  return (cell) => {
    const { attacks, budget } = outlook(cell);
    const values = attacks.map(({ range, moves, harm, target }) => {
      const cost = Math.min(costToReach(field, cell, target, range, flies), FAR + distance(cell, target));
      return harm - fade * Math.max(0, cost - moves * budget);
    });
    return values.length > 0 ? Math.max(...values) : 0;
  };
}

/** Allies who stand together invite an area attack. */
function crowdingFor(state: TacticsState, fighter: FighterId): (cell: Cell) => number {
  const exposed = standsAgainstAreas(state, fighter);
  const allies = exposed ? alliesOf(state, fighter).map((ally) => placeOf(state, ally)) : [];
  return (cell) =>
    allies.reduce((sum, ally) => sum + Math.max(0, 3 - distance(cell, ally)), 0) * 0.04 * punchOf(state, fighter);
}

const standsAgainstAreas = (state: TacticsState, fighter: FighterId): boolean =>
  state.fighters.some(
    (_, other) =>
      !areAllies(state, fighter, other) &&
      isStanding(state, other) &&
      sheetOf(state, other).skills.some((skill) => skill.area !== "single" && isAttack(skill)),
  );

/** What it is worth to end the slot in a cell. `caution`, from 0 to 1, is how much the enemy's reach counts. */
export function groundFor(
  state: TacticsState,
  fighter: FighterId,
  stakes: Stakes,
  caution: number,
): (cell: Cell) => number {
  const hazard = hazardsFor(state, fighter);
  const isLastTurn = turnsToVerdict(state) === 1;
  const mayStrike = (enemy: FighterId) => !isLastTurn || !state.slot || stillToAct(state).includes(enemy);
  const threat = threatsTo(state, fighter, caution > 0 ? enemiesOf(state, fighter).filter(mayStrike) : []);
  const prospect = prospectsFor(state, fighter);
  const crowding = crowdingFor(state, fighter);
  // The next objective may appear anywhere, and the middle is nearest to most.
  const exile = (cell: Cell) => 0.02 * stakes.objective * offCentre(lookupsOf(state).field, cell);
  const eagerness = isLastTurn ? 0 : PROSPECT_WEIGHT * (1 - Math.max(0, stakes.lead));
  return byCell(
    (cell) =>
      eagerness * prospect(cell) -
      stakes.care * caution * THREAT_WEIGHT * threat(cell) -
      hazard(cell) -
      crowding(cell) -
      exile(cell),
  );
}
