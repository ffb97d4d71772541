import * as z from "zod";
import { oneLine } from "../../../rules/names.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import { characterNamed, type OwnCharacter, type Persona } from "../../../web/characters/character.ts";
import { MAX_CODE_LENGTH } from "../engine/commands.ts";
import type { Duel } from "../engine/game.ts";
import { ABILITIES } from "../engine/roll.ts";

export const MAX_CODES = 30;
export const MAX_CODE_TEXT_LENGTH = 300;

/** What a character brings to a duel. A code without a name is still being written. */
export const stylePartSchema = z.object({
  ability: z.enum(ABILITIES).optional(),
  codes: z.array(z.object({ name: oneLine(MAX_CODE_LENGTH), text: oneLine(MAX_CODE_TEXT_LENGTH) })).max(MAX_CODES),
});

export type Style = z.output<typeof stylePartSchema>;
export type Code = Style["codes"][number];

export const styleOf = (character: Persona | undefined): Style =>
  (character?.parts.duel as Style | undefined) ?? { codes: [] };

export const namedCodes = ({ codes }: Style): Code[] =>
  codes.flatMap(({ name, text }) => (name.trim() ? [{ name: name.trim(), text: text.trim() }] : []));

export const styleIn = (characters: readonly OwnCharacter[], { settings }: Duel["state"], fighter: FighterId): Style =>
  styleOf(characterNamed(characters, settings.fighters[fighter]?.name ?? ""));
