import * as z from "zod";
import { accept, type Result, refuse, unwrap } from "../rules/result.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { isOutdated, type Match, openRecord, play, startMatch } from "./match.ts";
import { entryCount, matchAt, withEntry } from "./moments.ts";
import { sameJson } from "./patch.ts";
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

export interface Replayed {
  readonly match: Match;
  /** How many moves, from the first that the rules refuse, were not played. */
  readonly leftOut: number;
}

/** Referees unchecked settings and moves afresh, as far as the moves fit. */
export function replayMoves(
  rules: RuleSet,
  settings: unknown,
  moves: readonly unknown[],
): Result<Replayed, ImportRefusal> {
  const started = startMatch(rules, settings);
  if (!started.ok || moves.length > MAX_ENTRIES) return DAMAGED;
  const schema = moveSchema(rules);
  let match = started.value;
  for (const unchecked of moves) {
    const move = schema.safeParse(unchecked).data;
    if (move?.type === "upgrade" && move.version > rules.version) return NEWER;
    const played = move && play(match, move);
    if (!played?.ok) break;
    match = played.value;
  }
  return accept({ match, leftOut: moves.length - entryCount(match) });
}

/** What was played under an older version is taken as it was stored. The rest can be played again, so it is. */
function checkedRecord(rules: RuleSet, record: MatchRecord): Result<Match, ImportRefusal> {
  if (record.entries.some(({ move }) => move.type === "upgrade" && move.version > rules.version)) return NEWER;
  const stored = openRecord(rules, record);
  const schema = moveSchema(rules);
  const opening = matchAt(stored, 0);
  let match = isOutdated(opening) ? opening : unwrap(startMatch(rules, record.settings));
  for (const entry of record.entries) {
    const onTrust = isOutdated(match) && entry.move.type !== "roleplay";
    match = onTrust ? withEntry(match, entry) : unwrap(play(match, schema.parse(entry.move)));
  }
  return sameJson(stored.state, match.state) ? accept(match) : DAMAGED;
}

/** Opens a record from outside, such as a JSON export. */
export function readRecord(ruleSets: readonly RuleSet[], json: unknown): Result<Match, ImportRefusal> {
  const envelope = envelopeSchema.safeParse(json).data;
  if (!envelope) return DAMAGED;
  const rules = envelope.format > RECORD_FORMAT ? NEWER : knownRules(ruleSets, envelope.rules);
  if (!rules.ok) return rules;
  try {
    return checkedRecord(rules.value, recordSchema.parse(json) as unknown as MatchRecord);
  } catch {
    // Patches and stored states are taken on trust, and a file from outside can be anything.
    return DAMAGED;
  }
}
