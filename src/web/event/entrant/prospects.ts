import type { ClubEvent, Entrant, EventMatch } from "../../../event/event.ts";
import { type Fixture, scheduleOf } from "../../../event/schedule.ts";

/** What lies ahead of one entrant. */
export type Prospects =
  | { readonly type: "matches"; readonly open: readonly { fixture: Fixture; match: EventMatch }[] }
  | { readonly type: "opponent-unknown"; readonly fixture: Fixture }
  | { readonly type: "pending" | "reserve" | "entered" | "league-unfinished" | "out" | "finished" }
  | { readonly type: "removed" | "withdrawn" | "replaced" };

export function prospectsOf(event: ClubEvent, { id, status }: Entrant): Prospects {
  const { plan, seeds, terms } = event;
  if (status === "waiting") return { type: plan || seeds.length >= terms.capacity ? "reserve" : "pending" };
  if (status !== "admitted") return { type: status };
  if (!plan) return { type: "entered" };
  const { fixtures, finished } = scheduleOf(event);
  if (finished) return { type: "finished" };
  const ahead = fixtures.filter(({ settled, sides }) => !settled && sides.includes(seeds.indexOf(id)));
  const open = ahead.flatMap((fixture) => fixture.matches.flatMap((match) => (match.result ? [] : { fixture, match })));
  if (open.length > 0) return { type: "matches", open };
  if (ahead[0]) return { type: "opponent-unknown", fixture: ahead[0] };
  const inOwnLeague = ({ settled, group }: Fixture) =>
    !settled && group !== undefined && plan.groups[group]?.includes(seeds.indexOf(id));
  return { type: fixtures.some(inOwnLeague) ? "league-unfinished" : "out" };
}
