import { itemAt } from "../../../../rules/result.ts";
import { type Ability, settledHp } from "../../engine/roll.ts";
import { greatest, greatestDamage, type Outcome, type Outcomes } from "../outcomes.ts";
import { afterHeal, type Matchup, type Stock } from "./matchup.ts";
import { type Model, rollsOf, tableSize } from "./model.ts";
import { cellsOf, expectOver, type Grid, type Stencil, stencil } from "./stencil.ts";
import { TurnEnd } from "./turn-end.ts";
import { keepHigher, keepLower } from "./vectors.ts";

/** Works one turn back: writes a matchup's table from the tables of the turn after it. */
export type Sweep = (table: Float64Array) => void;

const grid = (rowsFrom: number, rowsTo: number, columnsFrom: number, columnsTo: number): Grid => ({
  rows: { from: rowsFrom, to: rowsTo },
  columns: { from: columnsFrom, to: columnsTo },
});

function attackStencils(outcomes: Outcomes, make: (damage: readonly Outcome[]) => Stencil): Record<Ability, Stencil> {
  return { POW: make(outcomes.attack.POW), SPD: make(outcomes.attack.SPD), WIZ: make(outcomes.attack.WIZ) };
}

const gridsFor = (count: number, shape: Grid) => Array.from({ length: count }, () => new Float64Array(cellsOf(shape)));

/**
 * The second mover's half of a turn. Given the stance that the first mover ends the turn in, it gives a grid over
 * `middle` for each stance of the second's, holding the first mover's score after the best reply.
 */
function replies(model: Model, acted: Matchup, middle: Grid): (firstStance: number) => readonly Float64Array[] {
  const { first, second } = acted;
  const { count, options, ability } = model.stances;
  const end = grid(0, first.maxHp, 0, second.maxHp);
  const firstHp = (hp: number, damage: number) => settledHp(hp, damage, 0, first.maxHp);
  const secondHp = (hp: number, healed: number) => settledHp(hp, 0, healed, second.maxHp);
  const attacks = attackStencils(rollsOf(model, second), (damage) => stencil(damage, middle, end, "rows", firstHp));
  const heal = stencil(rollsOf(model, second).heal, middle, end, "columns", secondHp);
  const afterAttack = TurnEnd.of(model, acted);
  const healed = { ...acted, second: afterHeal(second) };
  const afterLimitedHeal = isLimited(second) && second.heals > 0 ? TurnEnd.of(model, healed) : null;

  const endScores = new Float64Array(cellsOf(end));
  const healScores = new Float64Array(cellsOf(middle));
  const byEnding = gridsFor(count, middle);
  const best = gridsFor(count, middle);
  return (firstStance) => {
    for (const [ending, scores] of byEnding.entries()) {
      afterAttack.fill(endScores, firstStance, ending);
      expectOver(attacks[ability(ending, second)], endScores, scores);
      if (second.heals === 0) continue;
      afterLimitedHeal?.fill(endScores, firstStance, ending);
      expectOver(heal, endScores, healScores);
      keepLower(scores, healScores);
    }
    return options.map((endings, stance) => {
      if (endings.length === 1) return itemAt(byEnding, itemAt(endings, 0));
      const scores = itemAt(best, stance).fill(Infinity);
      for (const ending of endings) keepLower(scores, itemAt(byEnding, ending));
      return scores;
    });
  };
}

const isLimited = (stock: Stock) => stock.heals !== Infinity;

/**
 * Each half of the turn is averaged over its own roll, through a grid of mid-turn HP. That takes the sum of the two
 * rolls' outcomes for each position, where enumerating whole turns takes their product.
 */
export function sweeper(model: Model, matchup: Matchup): Sweep {
  const { first, second } = matchup;
  const { stances } = model;
  const outcomes = rollsOf(model, first);
  // Mid-turn HP runs past its ends, since damage and healing are netted first. Beyond this margin, more changes nothing.
  const margin = Math.min(greatest(outcomes.heal), Math.max(...model.outcomes.map(greatestDamage)));
  const lowest = second.heals > 0 ? -margin : 0;
  const start = grid(1, first.maxHp, 1, second.maxHp);
  const attacked = grid(1, first.maxHp + (isLimited(first) ? 0 : margin), lowest, second.maxHp);
  const healed = isLimited(first) ? grid(1, first.maxHp + margin, 1, second.maxHp) : attacked;
  const attacks = attackStencils(outcomes, (damage) =>
    stencil(damage, start, attacked, "columns", (hp, lost) => hp - lost),
  );
  const heal = stencil(outcomes.heal, start, healed, "rows", (hp, gained) => hp + gained);
  const repliesTo = replies(model, matchup, attacked);

  const cells = cellsOf(start);
  const part = (table: Float64Array, firstStance: number, secondStance: number) => {
    const offset = (firstStance * stances.count + secondStance) * cells;
    return table.subarray(offset, offset + cells);
  };

  // A limited heal leads to matchups that are already solved, so its scores are the same in every sweep.
  const limitedHeal = isLimited(first) && first.heals > 0 ? new Float64Array(tableSize(model, matchup)) : null;
  if (limitedHeal) {
    const repliesToHeal = replies(model, { ...matchup, first: afterHeal(first) }, healed);
    for (let ending = 0; ending < stances.count; ending++) {
      for (const [stance, after] of repliesToHeal(ending).entries()) {
        expectOver(heal, after, part(limitedHeal, ending, stance));
      }
    }
  }

  const scores = new Float64Array(cells);
  const healScores = new Float64Array(cells);
  return (table) => {
    table.fill(-Infinity);
    for (let ending = 0; ending < stances.count; ending++) {
      for (const [secondStance, after] of repliesTo(ending).entries()) {
        expectOver(attacks[stances.ability(ending, first)], after, scores);
        if (limitedHeal) keepHigher(scores, part(limitedHeal, ending, secondStance));
        if (!isLimited(first)) {
          expectOver(heal, after, healScores);
          keepHigher(scores, healScores);
        }
        for (const [firstStance, endings] of stances.options.entries()) {
          if (endings.includes(ending)) keepHigher(part(table, firstStance, secondStance), scores);
        }
      }
    }
  };
}
