import * as z from "zod";
import { RULE_SETS } from "../../../games/index.ts";
import { knownRules } from "../../../match/import.ts";
import { lookSchema } from "../../../match/look.ts";
import { openRecord } from "../../../match/match.ts";
import { identitySchema } from "../../../match/tag.ts";
import { unwrap } from "../../../rules/result.ts";
import { listingOf } from "../../companion/saved-match.ts";
import { isDeleted, listSaves, loadSave, type Save, storedRevision, writeSave } from "../../companion/saves.ts";
import { storedSession } from "../../companion/session.ts";
import { randomHex } from "../../ui/random.ts";
import type { Fate } from "../merge.ts";
import { placeMatch } from "./copies.ts";

const keptMatchSchema = z.object({
  id: identitySchema,
  savedAt: z.number(),
  save: z.looseObject({ identity: z.string(), looks: z.array(lookSchema.nullable()) }),
});

/** Every match on this device, the latest first. */
export async function savedMatches() {
  const loading = (await listSaves()).map(async ({ id, savedAt }) => {
    const loaded = await loadSave(id);
    return loaded ? [{ id, savedAt, ...loaded }] : [];
  });
  return (await Promise.all(loading)).flat();
}

type Saved = Awaited<ReturnType<typeof savedMatches>>[number];

async function restoreMatch(unchecked: unknown, here: readonly Saved[]): Promise<Fate> {
  const arrived = keptMatchSchema.parse(unchecked);
  const { record, ...rest } = arrived.save as unknown as Save;
  const copies = here
    .filter(({ save }) => save.identity === rest.identity)
    .map((copy) => ({ ...copy, record: copy.save.record }));
  const { fate, over } = placeMatch(copies, record);
  if (fate === "same" || fate === "kept") return fate;

  const match = openRecord(unwrap(knownRules(RULE_SETS, record.rules)), record);
  // Looks are no part of the record, and may have been changed here since.
  const options = over && over.savedAt > arrived.savedAt ? { ...rest, looks: over.save.looks } : rest;
  const write = (id: string, revision: number) =>
    writeSave(
      { ...listingOf(id, revision, storedSession(match, options)), savedAt: arrived.savedAt },
      { ...options, record },
    );
  if (over && (await write(over.id, over.revision + 1))) return fate;
  const taken = (await storedRevision(arrived.id)) > 0 || (await isDeleted(arrived.id));
  if (!(await write(taken ? randomHex(8) : arrived.id, 1))) return "failed";
  return over ? "copied" : fate;
}

export async function restoreMatches(arrived: readonly unknown[]): Promise<Fate[]> {
  const here = await savedMatches().catch(() => []);
  const fates: Fate[] = [];
  for (const match of arrived) fates.push(await restoreMatch(match, here).catch(() => "failed" as const));
  return fates;
}
