import { playOut } from "../../../analysis/play-out.ts";
import { type Estimate, exactly, share } from "../../../analysis/statistics.ts";
import { portion, type Work } from "../../../analysis/work.ts";
import { seededRandom } from "../../../dice/random.ts";
import { duelRules } from "../engine/rules.ts";
import type { DuelState } from "../engine/state.ts";
import { soundPlay } from "./instinct.ts";
import { finalScore } from "./solver/scores.ts";
import { DRAW } from "./solver/turn-end.ts";

/** Shared among all of the positions that are sampled together. */
const TOTAL_TURNS = 800_000;
const FEWEST_DUELS = 30;
const MOST_DUELS = 10_000;
/** A duel that goes on for this many more turns counts as a draw. */
const GIVE_UP_AFTER = 2_000;

export interface Sample {
  /** The first listed fighter's. */
  readonly score: Estimate;
  readonly duels: number;
}

function* sampleOne(from: DuelState, turnBudget: number): Work<Sample> {
  if (from.outcome) return { score: exactly(finalScore(from.outcome)), duels: 0 };
  // One fixed seed makes the answer repeatable.
  const random = seededRandom("sample");
  let total = 0;
  let duels = 0;
  for (let turns = 0; duels < MOST_DUELS && (turns < turnBudget || duels < FEWEST_DUELS); duels++) {
    const state = playOut(duelRules, from, soundPlay, random, from.turn + GIVE_UP_AFTER);
    total += state.outcome ? finalScore(state.outcome) : DRAW;
    turns += state.turn - from.turn + 1;
    yield Math.min(1, Math.max(duels / MOST_DUELS, turns / turnBudget));
  }
  return { score: share(total, duels), duels };
}

/** Plays each position out many times by rules of thumb, for house rules that can't be solved. */
export function* sampleScores(states: readonly DuelState[]): Work<Sample[]> {
  const samples: Sample[] = [];
  for (const [index, state] of states.entries()) {
    const work = sampleOne(state, TOTAL_TURNS / states.length);
    samples.push(yield* portion(work, index / states.length, (index + 1) / states.length));
  }
  return samples;
}
