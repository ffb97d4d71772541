import { commitmentTo } from "../dice/commitment.ts";
import { sameJson } from "../match/patch.ts";
import type { EventEntry, EventFact } from "./entries.ts";
import type { ClubEvent } from "./event.ts";
import { applyEventFact, openEvent } from "./fold.ts";
import { decidingRolls, drawLots } from "./lots.ts";

function isFair({ dice: { commitment, mix }, seeds }: ClubEvent, fact: EventFact): boolean | undefined {
  if ((fact.type !== "seeded" && fact.type !== "tie-broken") || !fact.secret) return undefined;
  const { secret } = fact;
  const rolled =
    fact.type === "seeded"
      ? sameJson(fact.order, drawLots(secret, mix, seeds))
      : sameJson(fact.rolls, decidingRolls(secret, mix));
  return rolled && commitmentTo(secret) === commitment;
}

/** Checks each drawing of lots and each deciding roll against the commitment that stood before it. */
export function checkLots(entries: readonly EventEntry[]): { readonly entry: number; readonly fair: boolean }[] {
  const checks = [];
  let event = openEvent(entries.slice(0, 1));
  for (const { number, facts } of entries.slice(1)) {
    for (const fact of facts) {
      const fair = isFair(event, fact);
      if (fair !== undefined) checks.push({ entry: number, fair });
      event = applyEventFact(event, fact);
    }
  }
  return checks;
}
