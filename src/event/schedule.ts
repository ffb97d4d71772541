import { itemAt } from "../rules/result.ts";
import type { ClubEvent, EventMatch } from "./event.ts";
import type { Pairing, Source } from "./plan.ts";
import { ranked, type TableRow, tableOf } from "./table.ts";

// How the bracket stands, which follows from the plan and the results alone.

/** A seed, null for nobody, or undefined while it is not known. */
export type Side = number | null | undefined;

export interface Fixture extends Pairing {
  /** Its place in the plan. */
  readonly id: number;
  readonly sides: readonly [Side, Side];
  /** Those that count, in order. All but the last were drawn. */
  readonly matches: readonly EventMatch[];
  readonly settled: boolean;
  /** In a knockout, once it is settled. */
  readonly winner: Side;
  readonly loser: Side;
}

export interface Schedule {
  readonly fixtures: readonly Fixture[];
  /** One for each group. */
  readonly tables: readonly (readonly TableRow[])[];
  /** Matches that are not yet void, though a changed result has left no place for them. */
  readonly stale: readonly EventMatch[];
  readonly finished: boolean;
}

type Verdict = Pick<Fixture, "settled" | "winner" | "loser">;
const OPEN: Verdict = { settled: false, winner: undefined, loser: undefined };

function verdictOf({ stage }: Pairing, [one, other]: Fixture["sides"], last: EventMatch | undefined): Verdict {
  if (one === undefined || other === undefined) return OPEN;
  if (one === null || other === null) return { settled: true, winner: one ?? other, loser: null };
  const score = last?.result?.score;
  if (!last || !score) return OPEN;
  const side = score === "first" ? 0 : score === "second" ? 1 : last.tieBreak?.winner;
  if (side !== undefined) return { settled: true, winner: last.seeds[side], loser: last.seeds[1 - side] };
  return score === "draw" && stage === "knockout" ? OPEN : { settled: true, winner: null, loser: null };
}

/** A match counts while its seeds are the pairing's, and any match before it was a draw that needs playing again. */
function counting(candidates: readonly EventMatch[], [one, other]: Fixture["sides"]): EventMatch[] {
  const own = candidates.filter(({ seeds }) => seeds[0] === one && seeds[1] === other);
  const last = own.findIndex(({ result, tieBreak }) => result?.score !== "draw" || tieBreak);
  return last < 0 ? own : own.slice(0, last + 1);
}

function scheduleFor(event: ClubEvent): Schedule {
  const { groups = [], pairings = [] } = event.plan ?? {};
  const live = event.matches.filter(({ voided }) => !voided);
  const byPairing = pairings.map((): EventMatch[] => []);
  for (const match of live) byPairing[match.pairing]?.push(match);
  const fixtures: Fixture[] = [];
  const unsettled = new Set<number | undefined>();
  const leagues = new Map<number, TableRow[]>();

  /** Every league pairing comes before the first that needs a table. */
  function rowsOf(group: number): TableRow[] {
    const decided = () =>
      fixtures.flatMap((fixture) => (fixture.group === group ? fixture.matches.filter(({ result }) => result) : []));
    const rows = leagues.get(group) ?? tableOf(event, itemAt(groups, group), decided());
    leagues.set(group, rows);
    return rows;
  }

  function sideFrom(source: Source): Side {
    if (source === null) return null;
    if ("seed" in source) return source.seed;
    if ("winnerOf" in source) return itemAt(fixtures, source.winnerOf).winner;
    if ("loserOf" in source) return itemAt(fixtures, source.loserOf).loser;
    return unsettled.has(source.group) ? undefined : itemAt(rowsOf(source.group), source.rank).seed;
  }

  for (const [id, pairing] of pairings.entries()) {
    const sides = [sideFrom(pairing.sources[0]), sideFrom(pairing.sources[1])] as const;
    const matches = counting(itemAt(byPairing, id), sides);
    const { stage, round, group, thirdPlace, sources } = pairing;
    const { settled, winner, loser } = verdictOf(pairing, sides, matches.at(-1));
    if (!settled) unsettled.add(group);
    // Spreading would take several times as long, and a league has 2,016 of these.
    fixtures.push({ stage, round, group, thirdPlace, sources, id, sides, matches, settled, winner, loser });
  }
  let tables: Schedule["tables"] | undefined;
  return {
    fixtures,
    // Deciding seldom needs them.
    get tables() {
      tables ??= groups.map((_, group) => rowsOf(group));
      return tables;
    },
    stale: live.filter((match) => !fixtures[match.pairing]?.matches.includes(match)),
    finished: event.plan !== null && unsettled.size === 0,
  };
}

const known = new WeakMap<ClubEvent, Schedule>();

export function scheduleOf(event: ClubEvent): Schedule {
  const schedule = known.get(event) ?? scheduleFor(event);
  known.set(event, schedule);
  return schedule;
}

/** Each seed's final place, the best first: by how far they went in the knockout, and then by rank in their group. */
export function finalPlaces(event: ClubEvent): { seed: number; rank: number }[] {
  const { fixtures, tables } = scheduleOf(event);
  const knockouts = fixtures.filter(({ stage }) => stage === "knockout");
  const rows = tables.flat();
  const places = ranked([...event.seeds.keys()], (seed) => {
    const last = knockouts.findLast(({ sides, thirdPlace }) => !thirdPlace && sides.includes(seed));
    const wonThird = knockouts.some(({ thirdPlace, winner }) => thirdPlace && winner === seed);
    if (last) return [last.round, Number(last.winner === seed || wonThird), 0];
    return [0, 0, -(rows.find((row) => row.seed === seed)?.rank ?? 0)];
  });
  // A final that both sides lost leaves no champion.
  const isVacant = knockouts.at(-1)?.winner === null;
  return isVacant ? places.map(({ seed, rank }) => ({ seed, rank: Math.max(2, rank) })) : places;
}
