import { seededRandom } from "../dice/random.ts";
import { itemAt } from "../rules/result.ts";
import type { FighterId, Game, RuleSet } from "../rules/rule-set.ts";
import type { Bot, Budget } from "./bot.ts";
import { type Player, playNext } from "./play-out.ts";
import { postCounter } from "./posts.ts";
import { labDefaults } from "./rule-analysis.ts";
import { type Estimate, type Lengths, lengthsOf, meanOf, share } from "./statistics.ts";
import { portion, type Work } from "./work.ts";

export const MAX_MATCHES = 1_000_000;
export const MAX_TURNS = 10_000;

export interface Experiment<G extends Game = Game> {
  readonly settings: G["settings"];
  /** One for each side. The last also plays any sides after it. */
  readonly bots: readonly Bot<G>[];
  readonly seed: string;
  readonly matches?: number;
  /** A match that is still on after this many turns is stopped, and counted as unfinished. */
  readonly maxTurns?: number;
  /** No further match begins once this many turns have been played in all. */
  readonly totalTurns?: number;
  readonly budget?: Budget;
}

export interface Tally {
  readonly count: number;
  readonly share: Estimate;
}

export interface LabReport {
  readonly seed: string;
  readonly matches: number;
  readonly maxTurns: number;
  readonly sides: readonly { readonly fighters: readonly FighterId[]; readonly bot: string; readonly wins: Tally }[];
  /** The bots that could not solve these rules, and played by rules of thumb. */
  readonly unprepared: readonly string[];
  readonly draws: Tally;
  readonly unfinished: Tally;
  /** An unfinished match counts as `maxTurns`. */
  readonly turns: Lengths;
  /** The mean number of forum posts in those turns. */
  readonly posts: Estimate;
  /** The score of the side that moved first, less an even share. A match that nobody wins is shared evenly. */
  readonly firstMoverEdge: Estimate;
}

interface Played {
  readonly turns: number;
  readonly posts: number;
  readonly finished: boolean;
  /** Sides. */
  readonly winner: number | undefined;
  readonly first: number | undefined;
}

const PREPARING = 0.3;

/** Is handed a way to ask, between slices, for what has been found so far. */
export type Watcher<Found> = (soFar: () => Found | undefined) => void;

/** Has bots play many matches. The same experiment always gives the same report. */
export function* simulate<G extends Game>(
  rules: RuleSet<G>,
  experiment: Experiment<G>,
  watch?: Watcher<LabReport>,
): Work<LabReport> {
  const defaults = labDefaults(rules);
  const { settings, bots, seed, budget, totalTurns = Infinity } = experiment;
  const { matches = defaults.matches, maxTurns = defaults.maxTurns } = experiment;
  const { movesInSlice = 1 } = defaults;
  const sides = rules.sides(settings);
  const botOf = (side: number) => itemAt(bots, Math.min(side, bots.length - 1));

  const heavy = [...new Set(sides.map(botOf))].flatMap((bot) =>
    bot.prepare ? { id: bot.id, work: bot.prepare(settings, budget) } : [],
  );
  const begun = heavy.length > 0 ? PREPARING : 0;
  const unprepared: string[] = [];
  for (const [index, { id, work }] of heavy.entries()) {
    const { ok } = yield* portion(work, (begun * index) / heavy.length, (begun * (index + 1)) / heavy.length);
    if (!ok) unprepared.push(id);
  }

  const random = seededRandom(seed);
  const seats = sides.map(botOf);
  const opening = rules.start(settings).state;
  const played: Played[] = [];
  const report = () => ({ seed, maxTurns, unprepared, ...summarise(played, sides, (side) => botOf(side).id) });
  watch?.(() => (played.length > 0 ? report() : undefined));
  let [turnsSoFar, moves] = [0, 0];
  while (played.length < matches && turnsSoFar < totalTurns) {
    let first: number | undefined;
    const player: Player<G> = (state, { fighter, kind }) => {
      if (kind === (defaults.firstMove ?? kind)) first ??= sides[fighter];
      return (seats[fighter] ?? botOf(0)).decide(state, random, budget);
    };
    const posts = postCounter(rules);
    let state = opening;
    while (!state.outcome && state.turn - opening.turn < maxTurns) {
      const request = rules.requests(state)[0];
      if (!request) throw new Error("A match that is still on waits for nothing.");
      posts.note(state, request);
      state = playNext(rules, state, player, random, request);
      if (++moves % movesInSlice !== 0) continue;
      yield begun + (1 - begun) * Math.max(played.length / matches, turnsSoFar / totalTurns);
    }
    const winner = state.outcome?.winners.map((fighter) => sides[fighter])[0];
    const turns = Math.min(state.turn - opening.turn + 1, maxTurns);
    played.push({ turns, posts: posts.count(), finished: state.outcome !== null, winner, first });
    turnsSoFar += turns;
  }
  return report();
}

function summarise(played: readonly Played[], sides: readonly number[], botOf: (side: number) => string) {
  const tally = (holds: (match: Played) => boolean): Tally => {
    const count = played.filter(holds).length;
    return { count, share: share(count, played.length) };
  };
  const distinct = [...new Set(sides)];
  const even = 1 / distinct.length;
  const firstScore = ({ winner, first }: Played) =>
    winner === undefined || first === undefined ? even : Number(winner === first);
  const { value, low, high } = share(
    played.reduce((sum, match) => sum + firstScore(match), 0),
    played.length,
  );
  return {
    matches: played.length,
    sides: distinct.map((side) => ({
      fighters: sides.flatMap((each, fighter) => (each === side ? [fighter] : [])),
      bot: botOf(side),
      wins: tally(({ winner }) => winner === side),
    })),
    draws: tally(({ finished, winner }) => finished && winner === undefined),
    unfinished: tally(({ finished }) => !finished),
    turns: lengthsOf(played.map(({ turns }) => turns)),
    posts: meanOf(played.map(({ posts }) => posts)),
    firstMoverEdge: { value: value - even, low: low - even, high: high - even },
  };
}
