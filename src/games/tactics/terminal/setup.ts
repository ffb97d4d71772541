import { bilingual, type Language } from "../../../text/language.ts";
import type { Questions } from "../../rule-terminal.ts";
import { FIELD_IDS, FIELDS } from "../engine/board/fields.ts";
import type { Tactics } from "../engine/game.ts";
import { DESTROYERS, GUARDIANS } from "../engine/model/settings.ts";
import { fieldName } from "../text/field-names.ts";
import { CHARACTERS } from "../text/sheet/characters.ts";

const WORDS = bilingual(
  { field: "戦場", fighter: (number: number) => `${number}人目` },
  { field: "Field", fighter: (number) => `Fighter ${number}` },
);

export async function setUp(questions: Questions, language: Language): Promise<Tactics["setup"] | undefined> {
  const field = await questions.choose(WORDS[language].field, FIELD_IDS, (id) => fieldName(id, language));
  if (!field) return undefined;
  const fighters = [];
  let left = CHARACTERS;
  for (const side of FIELDS[field].effects.includes("objective") ? [DESTROYERS, GUARDIANS] : [null, null]) {
    const character: (typeof CHARACTERS)[number] | undefined = await questions.choose(
      WORDS[language].fighter(fighters.length + 1),
      left,
      ({ sheet, description }) => `${sheet[language].name} - ${description[language]}`,
    );
    if (!character) return undefined;
    fighters.push({ ...character.sheet[language], side });
    left = left.filter((other) => other !== character);
  }
  const laterWords = CHARACTERS.some((character) => character.laterWords && !left.includes(character));
  return { field, fighters, ...(laterWords && { laterWords }) };
}
