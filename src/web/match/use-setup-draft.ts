import { useMemo } from "react";
import type { Game, RuleSet } from "../../rules/rule-set.ts";
import { readStored, storedKeys, useStored, writeStored } from "../ui/stored.ts";
import type { Lineup } from "./screens.ts";

/** Not the rule version: settings are read across those, so raising one loses no draft. */
const DRAFT_FORMAT = 1;

/**
 * A set-up that is kept, so that a reload loses nothing and the next match starts from the last one. Whatever has been
 * added since it was stored takes its initial value. `reset` is undefined while there is nothing to take back.
 */
export function useSetupDraft<Draft extends Lineup>(screen: "setup" | "new-room", rules: RuleSet, initial: Draft) {
  const [stored, setDraft] = useStored(`${screen}.${rules.id}.${DRAFT_FORMAT}`, initial);
  const draft: Draft = useMemo(
    () => ({ ...initial, ...stored, settings: { ...initial.settings, ...stored.settings } }),
    [initial, stored],
  );
  return { draft, setDraft, reset: stored === initial ? undefined : () => setDraft(undefined) };
}

/** Changes the fighters of every set-up that is kept for a rule set. */
export function reviseSetupDrafts<G extends Game>(rules: string, revise: (lineup: Lineup<G>) => Lineup<G>): void {
  for (const key of ["setup", "new-room", "lab"].flatMap((screen) => storedKeys(`${screen}.${rules}.`))) {
    const draft = readStored<Lineup<G>>(key);
    if (draft) writeStored(key, { ...draft, ...revise(draft) });
  }
}
