import { firstCharacters } from "../../rules/characters.ts";
import { MAX_NAME_LENGTH, nameKey } from "../../rules/names.ts";

export const sameName = (one: string, other: string): boolean => nameKey(one) === nameKey(other);

/** The name itself or, if it is taken, the name with the first free number. */
export function freshName(name: string, taken: readonly { readonly name: string }[]): string {
  for (let number = 1; ; number++) {
    const suffix = number === 1 ? "" : ` ${number}`;
    const candidate = firstCharacters(name, MAX_NAME_LENGTH - suffix.length) + suffix;
    if (!taken.some((other) => sameName(other.name, candidate))) return candidate;
  }
}

export const withoutNumber = (name: string): string => name.replace(/ \d{1,2}$/, "");
