import * as helpers from "brackets-manager/dist/helpers.js";
import { type ClubEvent, type EventMatch, holderOf } from "./event.ts";
import type { Score } from "./terms.ts";

/** One line of a league's table. */
export interface TableRow {
  readonly seed: number;
  /** From 1. Those whom nothing separates share one. */
  readonly rank: number;
  readonly played: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly points: number;
}

type RankedMatch = Parameters<typeof helpers.getRanking>[0][number];

const RESULTS: Record<Score, readonly ("win" | "draw" | "loss")[]> = {
  first: ["win", "loss"],
  second: ["loss", "win"],
  draw: ["draw", "draw"],
  neither: ["loss", "loss"],
};

function tallies({ terms: { points } }: ClubEvent, matches: readonly EventMatch[]) {
  const ranked = matches.map(({ seeds, result }) => {
    const isWalkover = result?.cause === "no-show" || result?.cause === "withdrawal" || result?.score === "neither";
    const [opponent1, opponent2] = seeds.map((id, side) => {
      const own = result ? RESULTS[result.score][side] : undefined;
      return { id, result: own, forfeit: isWalkover && own === "loss" };
    });
    return { opponent1, opponent2 } as RankedMatch;
  });
  const rows = helpers.getRanking(
    ranked,
    ({ wins, draws, losses, forfeits }) => wins * points.win + draws * points.draw + (losses - forfeits) * points.loss,
  );
  return new Map(rows.map((row) => [row.id, row]));
}

/**
 * By points, then by the points in the matches among those who are level, then by wins. Whoever withdrew from it comes
 * last. Equals are listed by seed, which is how a knockout takes them.
 */
export function tableOf(event: ClubEvent, seeds: readonly number[], decided: readonly EventMatch[]): TableRow[] {
  const all = tallies(event, decided);
  const pointsOf = (seed: number) => all.get(seed)?.points ?? 0;
  const among = tallies(
    event,
    decided.filter(({ seeds: [one, other] }) => pointsOf(one) === pointsOf(other)),
  );
  // One who withdraws after their last match keeps their rank, so that the knockout's pairings stand.
  const leftEarly = (seed: number) =>
    holderOf(event, seed).status === "withdrawn" &&
    decided.some(
      ({ seeds: own, result }) => result?.cause === "withdrawal" && RESULTS[result.score][own.indexOf(seed)] === "loss",
    );
  const merits = (seed: number) => [
    Number(!leftEarly(seed)),
    pointsOf(seed),
    among.get(seed)?.points ?? 0,
    all.get(seed)?.wins ?? 0,
  ];
  return ranked(
    seeds.toSorted((one, other) => one - other),
    merits,
  ).map(({ seed, rank }) => {
    const { played = 0, wins = 0, draws = 0, losses = 0, points = 0 } = all.get(seed) ?? {};
    return { seed, rank, played, wins, draws, losses, points };
  });
}

/** The best first, by the first merit that differs. Equals share a rank, and the next counts them all: 1, 1, 3. */
export function ranked(
  seeds: readonly number[],
  meritsOf: (seed: number) => readonly number[],
): { seed: number; rank: number }[] {
  const merited = seeds.map((seed) => ({ seed, merits: meritsOf(seed) }));
  const lead = (one: readonly number[], other: readonly number[]) =>
    one.map((merit, at) => merit - (other[at] ?? 0)).find((gap) => gap !== 0) ?? 0;
  return merited
    .map(({ seed, merits }) => ({ seed, rank: 1 + merited.filter((other) => lead(other.merits, merits) > 0).length }))
    .sort((one, other) => one.rank - other.rank);
}
