import { createContext, use, useMemo } from "react";
import { useStored } from "../../../../web/ui/stored.ts";
import type { Definition, Glossary } from "../../engine/words/dictionary.ts";
import { including, without } from "./definitions.ts";

export const DICTIONARY_KEY = "dictionary.1";
const NONE: readonly Definition[] = [];

/** Every definition made in this browser, for later matches. A match's settings hold those that it uses. */
export function useKeptDictionary() {
  const [kept, setKept] = useStored(DICTIONARY_KEY, NONE);
  return {
    kept,
    keep: (definitions: readonly Definition[], replaced?: Definition) =>
      setKept(including(kept, definitions, replaced)),
    forget: (definition: Definition) => setKept(without(kept, definition)),
  };
}

/** The words of the match that a sheet is shown for. */
export const MatchGlossary = createContext<Glossary | undefined>(undefined);

/** Outside a match, a sheet is read with the browser's dictionary. */
export function useGlossary(): Glossary {
  const { kept } = useKeptDictionary();
  const own = useMemo(() => ({ dictionary: kept }), [kept]);
  return use(MatchGlossary) ?? own;
}
