// The package's own entry needs Node's `events`, which a browser lacks.
import * as helpers from "brackets-manager/dist/helpers.js";
import { ordering } from "brackets-manager/dist/ordering.js";
import * as z from "zod";
import { countSchema } from "../room/actions.ts";
import { roundSchema } from "./actions.ts";
import type { Format } from "./terms.ts";

/** Where one side of a pairing comes from. Null is a bye. Seeds, pairings, groups and ranks are counted from 0. */
const sourceSchema = z
  .union([
    z.object({ seed: countSchema }),
    z.object({ winnerOf: countSchema }),
    z.object({ loserOf: countSchema }),
    z.object({ group: countSchema, rank: countSchema }),
  ])
  .nullable();
export type Source = z.output<typeof sourceSchema>;

const pairingSchema = roundSchema.extend({
  /** In a league. */
  group: countSchema.optional(),
  thirdPlace: z.literal(true).optional(),
  sources: z.tuple([sourceSchema, sourceSchema]),
});
export type Pairing = z.output<typeof pairingSchema>;

/** It is stored as the event starts, so that no later way of pairing changes an event. A pairing follows its sources. */
export const planSchema = z.object({ groups: z.array(z.array(countSchema)), pairings: z.array(pairingSchema) });
export type Plan = z.output<typeof planSchema>;

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** The top seeds meet last, and get the byes. */
function firstRound(ranked: readonly Source[]): [Source, Source][] {
  const size = helpers.getNearestPowerOfTwo(ranked.length);
  return helpers.makePairs(ordering.inner_outer(helpers.setArraySize([...ranked], size, null)));
}

function knockout(opening: readonly [Source, Source][], offset: number, thirdPlace: boolean): Pairing[] {
  const pairings: Pairing[] = [];
  for (let round = 1, pairs = opening; ; round++) {
    const [semifinal, other] = [offset + pairings.length - 2, offset + pairings.length - 1];
    if (thirdPlace && pairs.length === 1 && round > 1) {
      pairings.push({ stage: "knockout", round, thirdPlace, sources: [{ loserOf: semifinal }, { loserOf: other }] });
    }
    const first = offset + pairings.length;
    pairings.push(...pairs.map((sources): Pairing => ({ stage: "knockout", round, sources })));
    if (pairs.length === 1) return pairings;
    pairs = helpers.makePairs(pairs.map((_, index) => ({ winnerOf: first + index })));
  }
}

/** Seeds go to the groups in a snake, so that each is as strong as the next. */
function groupsOf(entrants: number, count: number): number[][] {
  const snaked = ordering["groups.seed_optimized"](upTo(entrants), count);
  return upTo(count).map((group) => snaked.splice(0, Math.floor(entrants / count) + Number(group < entrants % count)));
}

const leagues = (groups: readonly number[][]): Pairing[] =>
  groups
    .flatMap((seeds, group) =>
      helpers.makeRoundRobinMatches(seeds).flatMap((pairs, round) =>
        pairs.map(
          ([one, other]): Pairing => ({
            stage: "league",
            round: round + 1,
            group,
            sources: [{ seed: one }, { seed: other }],
          }),
        ),
      ),
    )
    .sort((one, other) => one.round - other.round);

/** Group winners are seeded first. The lower ranks are turned until nobody meets their own group at once, if that can be. */
function qualifiers(groups: number, advance: number): [Source, Source][] {
  const turned = (by: number) =>
    firstRound(upTo(advance).flatMap((rank) => upTo(groups).map((at) => ({ group: (at + by * rank) % groups, rank }))));
  const groupOf = (source: Source) => (source && "group" in source ? source.group : undefined);
  const draws = upTo(groups).map(turned);
  return draws.find((pairs) => pairs.every(([one, other]) => groupOf(one) !== groupOf(other))) ?? turned(0);
}

/** The fewest entrants that a format can be played with. */
export const fewestEntrants = (format: Format): number =>
  format.type === "groups" ? format.groups * Math.max(2, format.advance) : 2;

export function planFor(format: Format, entrants: number): Plan {
  if (format.type === "knockout") {
    return {
      groups: [],
      pairings: knockout(firstRound(upTo(entrants).map((seed) => ({ seed }))), 0, format.thirdPlace),
    };
  }
  const groups = groupsOf(entrants, format.type === "groups" ? format.groups : 1);
  const pairings = leagues(groups);
  if (format.type === "round-robin") return { groups, pairings };
  const finals = knockout(qualifiers(format.groups, format.advance), pairings.length, format.thirdPlace);
  return { groups, pairings: [...pairings, ...finals] };
}
