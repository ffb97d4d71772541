import { chanceThat } from "../outcomes.ts";
import { type Matchup, matchupKey, nextMatchup, WHO_FELL } from "./matchup.ts";
import type { Model } from "./model.ts";

export const DRAW = 0.5;

/** The first mover's expected score once a turn's HP is settled: 凌駕, the turn cap, then the next turn's table. */
export class TurnEnd {
  private readonly stanceCount: number;
  private readonly firstMax: number;
  private readonly secondMax: number;
  private readonly firstRises: number;
  private readonly secondRises: number;
  /** In the order of WHO_FELL. */
  private readonly nextTables: readonly (Float64Array | undefined)[];

  private static readonly made = new WeakMap<Model, Map<string, TurnEnd>>();

  /** `acted` has this turn's healing already spent. */
  static of(model: Model, acted: Matchup): TurnEnd {
    const made = TurnEnd.made.get(model) ?? new Map<string, TurnEnd>();
    const key = matchupKey(acted);
    const end = made.get(key) ?? new TurnEnd(model, acted);
    TurnEnd.made.set(model, made.set(key, end));
    return end;
  }

  private constructor({ outcomes, stances, tables }: Model, acted: Matchup) {
    const rises = chanceThat(outcomes[0].survival, (hp) => hp > 0);
    this.stanceCount = stances.count;
    this.firstMax = acted.first.maxHp;
    this.secondMax = acted.second.maxHp;
    this.firstRises = acted.first.survivals > 0 ? rises : 0;
    this.secondRises = acted.second.survivals > 0 ? rises : 0;
    this.nextTables = WHO_FELL.map(([firstFell, secondFell]) => {
      const next = nextMatchup(acted, firstFell, secondFell);
      if (!next) return undefined;
      const table = tables.get(matchupKey(next));
      if (!table) throw new Error(`The matchup ${matchupKey(next)} has not been solved.`);
      return table;
    });
  }

  score(firstStance: number, secondStance: number, firstHp: number, secondHp: number): number {
    const stances = secondStance * this.stanceCount + firstStance;
    if (firstHp > 0 && secondHp > 0) return this.playOn(0, stances, firstHp, secondHp);
    const first = firstHp > 0 ? 1 : this.firstRises;
    const second = secondHp > 0 ? 1 : this.secondRises;
    const decided = (1 - second) * (first + (1 - first) * DRAW);
    const whoFell = (firstHp > 0 ? 0 : 1) + (secondHp > 0 ? 0 : 2);
    return decided + first * second * this.playOn(whoFell, stances, firstHp || 1, secondHp || 1);
  }

  /** Writes the scores for every pair of HP, from 0 to the maximum, with a row for each of the first mover's. */
  fill(grid: Float64Array, firstStance: number, secondStance: number): void {
    let cell = 0;
    for (let firstHp = 0; firstHp <= this.firstMax; firstHp++) {
      for (let secondHp = 0; secondHp <= this.secondMax; secondHp++) {
        grid[cell++] = this.score(firstStance, secondStance, firstHp, secondHp);
      }
    }
  }

  private playOn(whoFell: number, stances: number, firstHp: number, secondHp: number): number {
    const table = this.nextTables[whoFell];
    if (!table) return DRAW + Math.sign(firstHp - secondHp) * DRAW;
    // The seats swap, so the next table holds the other fighter's score.
    return 1 - (table[(stances * this.secondMax + secondHp - 1) * this.firstMax + firstHp - 1] ?? 0);
  }
}
