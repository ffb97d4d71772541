import type { EventActionOf } from "../../../event/actions.ts";
import type { EventFact } from "../../../event/entries.ts";
import type { ClubEvent, EventMatch } from "../../../event/event.ts";
import { applyEventFact } from "../../../event/fold.ts";
import { scheduleOf } from "../../../event/schedule.ts";

/** What the organiser says of a match. */
export type Verdict = EventActionOf<"result" | "replay">;

/** The other matches that would be void, since their pairings rest on what the verdict changes. */
export function voidedBy(event: ClubEvent, verdict: Verdict): readonly EventMatch[] {
  const { match } = verdict;
  const fact: EventFact =
    verdict.type === "replay"
      ? { type: "voided", match, cause: "replay" }
      : { type: "decided", match, result: { score: verdict.score, cause: verdict.cause } };
  return scheduleOf(applyEventFact(event, fact)).stale;
}
