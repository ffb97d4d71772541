import type { Look } from "../../../../match/look.ts";
import { sameJson } from "../../../../match/patch.ts";
import { firstCharacters } from "../../../../rules/characters.ts";
import { MAX_NAME_LENGTH, nameKey } from "../../../../rules/names.ts";
import type { Language } from "../../../../text/language.ts";
import type { Lineup } from "../../../../web/match/screens.ts";
import type { Tactics } from "../../engine/game.ts";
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

/** A fighter who is still the character as they were becomes what they now are. One changed for this match stays. */
export function followingEdit({ settings, looks }: Lineup<Tactics>, was: Character, now: Character): Lineup<Tactics> {
  const index = settings.fighters.findIndex(({ side: _, ...sheet }) => sameJson(sheet, was.sheet));
  const [fighter, look] = [settings.fighters[index], looks[index]];
  if (!fighter || !look) return { settings, looks };
  const name = freshName(now.sheet.name, settings.fighters.toSpliced(index, 1));
  return {
    settings: { ...settings, fighters: settings.fighters.with(index, { ...now.sheet, name, side: fighter.side }) },
    looks: sameJson(was.look, now.look) ? looks : looks.with(index, now.look),
  };
}
