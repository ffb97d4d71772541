import type { ExactOutlook } from "../../../../analysis/exact.ts";
import { finish, type Work } from "../../../../analysis/work.ts";
import type { OpposedSettings } from "../../engine/settings.ts";
import type { OpposedState } from "../../engine/state.ts";
import { startOpposed } from "../../engine/turn.ts";
import { exchangesOf } from "../outcomes.ts";
import { planSpread } from "./spread.ts";
import { trackOf } from "./track.ts";

export const DEFAULT_MAX_TURNS = 2_000;

/** In additions, not time, so that the same rules get the same kind of answer on every machine. */
const BUDGET = 100_000_000;
/** Nothing is begun that could not afford this many turns, or all that there are. */
const FEWEST_TURNS = 10;
/** A match is followed until it is this unlikely to be still on. */
const RESIDUE = 1e-12;
/** Two rolls of a hundred faces, again whenever they tie. */
const INITIATIVE_ROLLS = 2 / 0.99;

type Opening = Pick<OpposedState, "order" | "position">;

const EITHER_ORDER: readonly Opening[] = [
  { order: [0, 1], position: 0 },
  { order: [1, 0], position: 0 },
];

/** Two fighters have no choices, so the chance of every pair of HP can be carried forward, an attack at a time. */
export function* workOutOutlook(settings: OpposedSettings, maxTurns: number): Work<ExactOutlook | null> {
  if (settings.fighters.length !== 2) return null;
  const { state } = startOpposed(settings);
  const openings = state.order.length > 0 ? [state] : EITHER_ORDER;
  const exchanges = exchangesOf(settings);
  const plan = planSpread([trackOf(state, 0), trackOf(state, 1)], exchanges);
  const capped = (settings.turnCap ?? Infinity) - state.turn + 1;
  const turns = Math.min(capped, maxTurns);
  const turnCost = plan.cost * 2 * openings.length;
  if (turnCost * Math.min(turns, FEWEST_TURNS) > BUDGET) return null;

  const rollsPerAttack = exchanges.reduce((sum, { chance, rolls }) => sum + chance * rolls, 0);
  const weight = 1 / openings.length;
  const courses = openings.map(({ order, position }) => ({ order, position, spread: plan.begin() }));
  const [wins, lengths]: [number[], number[]] = [[0, 0], []];
  let [stillOn, draws, firstMoverEdge] = [1, 0, 0];
  let meanPosts = openings === EITHER_ORDER ? INITIATIVE_ROLLS : 0;
  const win = ({ order, position }: Opening, fighter: number, chance: number) => {
    wins[fighter] = (wins[fighter] ?? 0) + chance;
    firstMoverEdge += fighter === order[position] ? chance / 2 : -chance / 2;
  };

  while (lengths.length < turns && stillOn > RESIDUE) {
    const turn = lengths.length;
    if (turnCost * (turn + 1) > BUDGET) return null;
    const before = stillOn;
    for (const slot of [0, 1]) {
      const attacking = courses.filter(({ position }) => turn > 0 || slot >= position);
      if (attacking.length > 0) meanPosts += stillOn * rollsPerAttack;
      for (const course of attacking) {
        const attacker = course.order[settings.order === "reversing" && turn % 2 === 1 ? 1 - slot : slot] ?? 0;
        const [own, theirs] = course.spread.attack(attacker);
        win(course, attacker, theirs.out * weight);
        win(course, 1 - attacker, own.out * weight);
        meanPosts += (own.revivalRolls + theirs.revivalRolls) * weight;
      }
      stillOn = courses.reduce((sum, { spread }) => sum + spread.standing() * weight, 0);
    }
    lengths.push(Math.max(0, before - stillOn));
    yield Math.max(lengths.length / turns, (turnCost * lengths.length) / BUDGET);
  }

  const left = stillOn > RESIDUE ? stillOn : 0;
  lengths.push((lengths.pop() ?? 0) + left);
  const isJudged = lengths.length === capped;
  for (const course of isJudged ? courses : []) {
    const [more, less, level] = course.spread.byHp();
    win(course, 0, more * weight);
    win(course, 1, less * weight);
    draws += level * weight;
  }
  const meanTurns = lengths.reduce((sum, chance, at) => sum + chance * (at + 1), 0);
  return { wins, draws, unfinished: isJudged ? 0 : left, meanTurns, meanPosts, lengths, firstMoverEdge };
}

/** Null for more than two fighters, or past the budget. */
export const exactOutlook = (settings: OpposedSettings, maxTurns = DEFAULT_MAX_TURNS): ExactOutlook | null =>
  finish(workOutOutlook(settings, maxTurns));
