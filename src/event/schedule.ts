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
  const leagues = new Map<number, { rows: TableRow[]; settled: boolean }>();

  /** Every league pairing comes before the first that needs a table. */
  function leagueOf(group: number) {
    const own = () => fixtures.filter((fixture) => fixture.group === group);
    const league = leagues.get(group) ?? {
      rows: tableOf(
        event,
        itemAt(groups, group),
        own().flatMap(({ matches }) => matches.filter(({ result }) => result)),
      ),
      settled: own().every(({ settled }) => settled),
    };
    leagues.set(group, league);
    return league;
  }

  function sideFrom(source: Source): Side {
    if (source === null) return null;
    if ("seed" in source) return source.seed;
    if ("winnerOf" in source) return itemAt(fixtures, source.winnerOf).winner;
    if ("loserOf" in source) return itemAt(fixtures, source.loserOf).loser;
    const { rows, settled } = leagueOf(source.group);
    return settled ? itemAt(rows, source.rank).seed : undefined;
  }

  for (const [id, pairing] of pairings.entries()) {
    const sides = [sideFrom(pairing.sources[0]), sideFrom(pairing.sources[1])] as const;
    const matches = counting(itemAt(byPairing, id), sides);
    fixtures.push({ ...pairing, id, sides, matches, ...verdictOf(pairing, sides, matches.at(-1)) });
  }
  return {
    fixtures,
    tables: groups.map((_, group) => leagueOf(group).rows),
    stale: live.filter((match) => !fixtures[match.pairing]?.matches.includes(match)),
    finished: event.plan !== null && fixtures.every(({ settled }) => settled),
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
  return ranked([...event.seeds.keys()], (seed) => {
    const last = knockouts.findLast(({ sides, thirdPlace }) => !thirdPlace && sides.includes(seed));
    const wonThird = knockouts.some(({ thirdPlace, winner }) => thirdPlace && winner === seed);
    if (last) return [last.round, Number(last.winner === seed || wonThird), 0];
    return [0, 0, -(rows.find((row) => row.seed === seed)?.rank ?? 0)];
  });
}
