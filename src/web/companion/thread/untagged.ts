import { pendingRequests } from "../../../match/requests.ts";
import type { RefereedThread } from "../../../text/thread/referee-thread.ts";

/**
 * A post without its tag reads as role-play, and the blame falls on a later one. This is the row likeliest to be such a
 * post: the last before the broken one that has a die, no action, and an author who is still awaited.
 */
export function untaggedRow({ match, rows }: RefereedThread): number | undefined {
  const broken = rows.findIndex(({ failure }) => failure);
  const awaited = pendingRequests(match).map(({ fighter }) => fighter);
  if (awaited.some((fighter) => fighter === rows[broken]?.reading?.fighter)) return undefined;
  const found = rows.findLastIndex(
    ({ reading }, at) =>
      at < broken && reading?.declared.length === 0 && reading.dice?.ok && awaited.includes(reading.fighter),
  );
  return found < 0 ? undefined : found;
}
