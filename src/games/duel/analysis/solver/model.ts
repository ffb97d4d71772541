import type { DuelSettings } from "../../engine/settings.ts";
import { type Outcomes, outcomesOf } from "../outcomes.ts";
import type { Matchup, Stock } from "./matchup.ts";
import { type Stances, stancesOf } from "./stances.ts";

/** A duel's house rules, as the solver reads them, and the scores found so far. */
export interface Model {
  /** By fighter. Only their attacks can differ. */
  readonly outcomes: readonly [Outcomes, Outcomes];
  readonly stances: Stances;
  /**
   * By matchup key: the first mover's expected score at the start of a turn, laid out by the first mover's stance,
   * the second's stance, the first's HP and the second's HP.
   */
  readonly tables: Map<string, Float64Array>;
}

export const emptyModel = (settings: DuelSettings): Model => ({
  outcomes: [outcomesOf(settings, 0), outcomesOf(settings, 1)],
  stances: stancesOf(settings),
  tables: new Map(),
});

export const rollsOf = ({ outcomes }: Model, { striker }: Stock): Outcomes => outcomes[striker];

export const tableSize = ({ stances }: Model, { first, second }: Matchup): number =>
  stances.count ** 2 * first.maxHp * second.maxHp;
