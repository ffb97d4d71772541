import { commitmentTo } from "../dice/commitment.ts";
import { sameJson } from "../match/patch.ts";
import type { VerifyRefusal } from "../room/refusals.ts";
import type { KeptDice } from "../room/verify.ts";
import { accept, type Result, refuse } from "../rules/result.ts";
import { EVENT_FORMAT, type EventEntry, type EventFact, eventExportSchema } from "./entries.ts";
import type { ClubEvent } from "./event.ts";
import { applyEventFact, extendEvent, openEvent } from "./fold.ts";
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

export interface VerifiedEvent {
  readonly event: ClubEvent;
  /** Drawings of lots and deciding rolls, all of which follow from their commitments. */
  readonly checked: number;
  /** Commitments that were replaced unused, as a restore does. */
  readonly replaced: number;
}

export const isEventExport = (exported: unknown): boolean => Object(exported).type === "mogisen-event";

function readExport(exported: unknown): Result<{ entries: EventEntry[]; event: ClubEvent }, VerifyRefusal> {
  const parsed = eventExportSchema.safeParse(exported);
  const { format } = Object(exported);
  if (Number.isInteger(format) && format > EVENT_FORMAT) return refuse({ code: "newer-export", format });
  if (!parsed.success) return refuse({ code: "damaged-export", entry: Number(parsed.error.issues[0]?.path[1] ?? 0) });
  const { entries } = parsed.data;
  const misplaced = entries.findIndex(({ number }, index) => number !== index);
  if (misplaced >= 0) return refuse({ code: "damaged-export", entry: misplaced });
  let event: ClubEvent | undefined;
  try {
    event = openEvent(entries.slice(0, 1));
    for (const entry of entries) event = extendEvent(event, [entry]);
    return accept({ entries, event });
  } catch {
    // The fold takes its input on trust, and a file from outside can be anything.
    return refuse({ code: "damaged-export", entry: event?.length ?? 0 });
  }
}

/** Checks an exported event's own dice. Those of its matches are in their rooms' exports. */
export function verifyEvent(
  exported: unknown,
  { commitment, value }: KeptDice = {},
): Result<VerifiedEvent, VerifyRefusal> {
  const read = readExport(exported);
  if (!read.ok) return read;
  const { entries, event } = read.value;
  const checks = checkLots(entries);
  const unfair = checks.find(({ fair }) => !fair);
  if (unfair) return refuse({ code: "wrong-lots", entry: unfair.entry });
  const facts = entries.flatMap((entry) => entry.facts);
  const hashes = facts.flatMap((fact) => (fact.type === "committed" ? fact.hash : []));
  if (commitment && !hashes.includes(commitment)) return refuse({ code: "commitment-missing", commitment });
  if (value && !facts.some((fact) => fact.type === "signed-up" && fact.value === value))
    return refuse({ code: "value-missing", value });
  return accept({ event, checked: checks.length, replaced: Math.max(0, hashes.length - 1 - checks.length) });
}
