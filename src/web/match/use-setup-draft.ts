import { useMemo } from "react";
import type { RuleSet } from "../../rules/rule-set.ts";
import { useStored } from "../ui/stored.ts";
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
