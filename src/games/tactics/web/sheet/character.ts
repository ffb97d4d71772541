import type { Look } from "../../../../match/look.ts";
import type { Language } from "../../../../text/language.ts";
import { type Persona, withPart } from "../../../../web/characters/character.ts";
import type { CharacterPart } from "../../../../web/characters/part.ts";
import type { Tactics } from "../../engine/game.ts";
import { type Sheet, sheetSchema } from "../../engine/sheet/sheet.ts";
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

export const BLANK_SHEET: Sheet = { ...sheetSchema.parse({ name: "-", stats: { hp: 1000, mobility: 4 } }), name: "" };

/** Under the name that the character has now. */
export function sheetOf({ name, parts }: Persona): Sheet | undefined {
  return parts.tactics ? { ...(parts.tactics as Sheet), name } : undefined;
}

export const withSheet = (character: Persona, sheet: Sheet): Persona => withPart(character, "tactics", sheet);

export const casting: Pick<CharacterPart<Tactics>, "fighter"> = {
  /** One who has no sheet borrows the numbers that are there, but not what names their owner. */
  fighter: (character, { nickname: _, screenshot: __, ...present }) => ({
    ...(sheetOf(character) ?? present),
    side: present.side,
  }),
};
