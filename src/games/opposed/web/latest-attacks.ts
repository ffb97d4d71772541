import { lookBack } from "../../../match/history.ts";
import type { Match } from "../../../match/match.ts";
import type { EventOf, Opposed, OpposedEvent } from "../engine/game.ts";

export interface ShownAttack {
  /** Its declaration's entry in the record. */
  readonly index: number;
  readonly declared: EventOf<"declared">;
  /** What has followed from it so far. */
  readonly events: readonly OpposedEvent[];
}

/** The last attacks whose dice have been rolled, the latest first. */
export function latestAttacks(match: Match<Opposed>, count: number): ShownAttack[] {
  const attacks: ShownAttack[] = [];
  let since: OpposedEvent[] = [];
  for (const { index, events } of lookBack(match)) {
    const declared = events.find((event) => event.type === "declared");
    if (declared && since.some(({ type }) => type === "rolled")) attacks.push({ index, declared, events: since });
    if (attacks.length === count) break;
    since = declared ? [] : [...events, ...since];
  }
  return attacks;
}
