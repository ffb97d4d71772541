import type { Look } from "../../../../match/look.ts";
import { firstCharacters } from "../../../../rules/characters.ts";
import { MAX_NAME_LENGTH, nameKey } from "../../../../rules/names.ts";
import type { Language } from "../../../../text/language.ts";
import { useStored } from "../../../../web/ui/stored.ts";
import type { Sheet } from "../../engine/sheet/sheet.ts";
import { CHARACTERS } from "../../text/sheet/characters.ts";

/** What a player brings to a match. */
export interface Character {
  readonly sheet: Sheet;
  readonly look: Look;
}

export const readyMade = (language: Language) =>
  CHARACTERS.map(({ id, sheet, colour, description }) => ({
    id,
    sheet: sheet[language],
    look: { colour },
    description: description[language],
  }));

export const sameName = (one: string, other: string): boolean => nameKey(one) === nameKey(other);

/** The name itself or, if it is taken, the name with the first free number. */
export function freshName(name: string, taken: readonly { readonly name: string }[]): string {
  for (let number = 1; ; number++) {
    const suffix = number === 1 ? "" : ` ${number}`;
    const candidate = firstCharacters(name, MAX_NAME_LENGTH - suffix.length) + suffix;
    if (!taken.some((other) => sameName(other.name, candidate))) return candidate;
  }
}

/** A later format takes a new key and reads this one, so that an older tab never overwrites it. */
const STORAGE_KEY = "characters.1";
const NONE: readonly Character[] = [];

/** The characters kept in this browser, whose names all differ. The setter says whether they could be stored. */
export const useSavedCharacters = () => useStored(STORAGE_KEY, NONE);
