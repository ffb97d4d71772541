import jsonPatch from "fast-json-patch";
import * as z from "zod";
import { accept, type Result, refuse } from "../rules/result.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { type Match, openRecord, playAll, startMatch } from "./match.ts";
import { MAX_ENTRIES, type MatchRecord, moveSchema, RECORD_FORMAT } from "./record.ts";

export type ImportRefusal = { readonly code: "damaged-record" } | { readonly code: "newer-record" };

const DAMAGED = refuse({ code: "damaged-record" });
const NEWER = refuse({ code: "newer-record" });

export const rulesStampSchema = z.object({ id: z.string(), version: z.int().min(1) });

const envelopeSchema = z.object({ format: z.int().min(1), rules: rulesStampSchema });

const recordSchema = envelopeSchema.extend({
  settings: z.looseObject({}),
  opening: z.object({ state: z.looseObject({}), events: z.array(z.unknown()) }),
  entries: z
    .array(z.object({ move: z.unknown(), events: z.array(z.unknown()), patch: z.array(z.unknown()) }))
    .max(MAX_ENTRIES),
});

export function knownRules(
  ruleSets: readonly RuleSet[],
  { id, version }: z.output<typeof rulesStampSchema>,
): Result<RuleSet, ImportRefusal> {
  const rules = ruleSets.find((each) => each.id === id);
  return rules && version <= rules.version ? accept(rules) : NEWER;
}

/** Referees unchecked settings and moves afresh. */
export function replayMoves(rules: RuleSet, settings: unknown, moves: unknown): Result<Match, ImportRefusal> {
  const started = startMatch(rules, settings);
  const checked = z.array(moveSchema(rules)).max(MAX_ENTRIES).safeParse(moves);
  const played = started.ok && checked.success ? playAll(started.value, checked.data) : DAMAGED;
  return played.ok ? played : DAMAGED;
}

/** Opens a record from outside, such as a JSON export. */
export function readRecord(ruleSets: readonly RuleSet[], json: unknown): Result<Match, ImportRefusal> {
  const envelope = envelopeSchema.safeParse(json).data;
  if (!envelope) return DAMAGED;
  const rules = envelope.format > RECORD_FORMAT ? NEWER : knownRules(ruleSets, envelope.rules);
  if (!rules.ok) return rules;
  const record = recordSchema.safeParse(json).data as MatchRecord | undefined;
  if (!record) return DAMAGED;
  try {
    const stored = openRecord(rules.value, record);
    // An older version's past is taken as it was stored. The current version's can be checked, so it is.
    if (record.rules.version < rules.value.version) return accept(stored);
    const moves = record.entries.map(({ move }) => move);
    const replayed = replayMoves(rules.value, record.settings, moves);
    return replayed.ok && jsonPatch.compare(stored.state, replayed.value.state).length === 0 ? replayed : DAMAGED;
  } catch {
    return DAMAGED;
  }
}
