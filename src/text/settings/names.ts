import { MAX_NAME_LENGTH } from "../../rules/names.ts";
import { Phrase } from "../../rules/phrase.ts";
import { type Language, listed } from "../language.ts";
import { problem } from "../problem.ts";

/** From the surest to the least sure, since a name may contain the later ones. */
const NAME_SEPARATORS = [/[、,]/g, / (?:vs\.?|対) /g, /[;/|]/g, /vs/g, / /g, /[・&×]/g];

/** The names on a `対戦者` line. */
export function splitNames(value: Phrase): string[] {
  const tabbed = value.raw.split(/\t+/);
  if (tabbed.length > 1 && !/[、,]/.test(value.folded)) return tabbed.map((name) => name.trim());
  const parts = NAME_SEPARATORS.map((separator) => value.split(separator)).find(({ length }) => length > 1);
  return (parts ?? [value]).map(({ raw }) => raw);
}

/** The names as one line's value. Undefined if that would read back as other names. */
export function joinNames(names: readonly string[], language: Language): string | undefined {
  const together = listed(names, language);
  return splitNames(Phrase.of(together)).join("\n") === names.join("\n") ? together : undefined;
}

export const SAME_NAMES = problem(
  "same-names",
  "対戦者には別々の名前を付けてください。",
  "The fighters need different names.",
);

export const BAD_NAME = problem(
  "bad-name",
  `名前は1〜${MAX_NAME_LENGTH}文字で、タブなどの制御文字は使えません。`,
  `A name has 1 to ${MAX_NAME_LENGTH} characters, and no tabs or other control characters.`,
);
