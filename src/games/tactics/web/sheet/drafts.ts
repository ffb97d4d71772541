import { useStored } from "../../../../web/ui/stored.ts";
import type { Sheet } from "../../engine/sheet/sheet.ts";
import type { Character } from "./character.ts";

export interface SheetDraft {
  /** The sheet that the editor was opened on, as JSON. */
  readonly base: string;
  readonly draft: Character;
}

export const DRAFTS_KEY = "character-drafts.1";
const MOST_DRAFTS = 20;
const NONE: readonly SheetDraft[] = [];

/** Unfinished changes, one for each sheet, the latest first. */
export function useSheetDrafts() {
  // The first release kept only one.
  const [only, setOnly] = useStored<SheetDraft | undefined>("character-draft.1", undefined);
  const [several, setSeveral] = useStored(DRAFTS_KEY, NONE);
  const drafts = only ? [only, ...several.filter(({ base }) => base !== only.base)] : several;
  return {
    drafts,
    draftOf: (sheet: Sheet) => drafts.find(({ base }) => base === JSON.stringify(sheet))?.draft,
    /** Undefined discards it. */
    setDraft(sheet: Sheet, draft: Character | undefined) {
      const base = JSON.stringify(sheet);
      const others = drafts.filter((each) => each.base !== base);
      setSeveral((draft ? [{ base, draft }, ...others] : others).slice(0, MOST_DRAFTS));
      setOnly(undefined);
    },
  };
}
