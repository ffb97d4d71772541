import { useMemo } from "react";
import { sameJson } from "../../../../match/patch.ts";
import type { OwnCharacter } from "../../../../web/characters/character.ts";
import { freshName, sameName } from "../../../../web/characters/names.ts";
import { followingEdit } from "../../../../web/characters/part.ts";
import { ownCharacters, SAVE_WORDS, saveCharacter, useOwnCharacters } from "../../../../web/characters/store.ts";
import { reviseSetupDrafts } from "../../../../web/match/use-setup-draft.ts";
import { useWords } from "../../../../web/ui/language.ts";
import { toast } from "../../../../web/ui/toast.tsx";
import type { Tactics } from "../../engine/game.ts";
import { tactics } from "../../index.ts";
import { type Character, casting, sheetOf, withSheet } from "./character.ts";

const named = (name: string) => ownCharacters().find((each) => sameName(each.name, name));

function replace(was: OwnCharacter | undefined, { sheet, look }: Character): Promise<boolean> {
  const now = withSheet({ name: sheet.name, look, parts: was?.parts ?? {} }, sheet);
  if (was) reviseSetupDrafts<Tactics>(tactics.id, (lineup) => followingEdit<Tactics>(casting, lineup, was, now));
  return saveCharacter(now, was?.id);
}

async function addOne({ sheet, look }: Character): Promise<boolean> {
  const namesake = named(sheet.name);
  const theirs = namesake && sheetOf(namesake);
  if (namesake && !theirs) {
    return replace(namesake, {
      sheet,
      look: namesake.look.icon || !look.icon ? namesake.look : { ...namesake.look, ...look },
    });
  }
  if (theirs && sameJson(theirs, sheet) && (!look.icon || namesake.look.icon === look.icon)) return true;
  return replace(undefined, { sheet: { ...sheet, name: freshName(sheet.name, ownCharacters()) }, look });
}

/** The player's own characters, as far as they have sheets. */
export function useKeeping() {
  const words = useWords(SAVE_WORDS);
  const characters = useOwnCharacters();
  const saved = useMemo(
    () =>
      characters.flatMap((character): Character[] => {
        const sheet = sheetOf(character);
        return sheet ? [{ sheet, look: character.look }] : [];
      }),
    [characters],
  );
  const report = async (writes: readonly Promise<boolean>[]) =>
    (await Promise.all(writes)).every(Boolean) ? toast(words.saved) : toast(words.unsaved, "error");
  return {
    saved,
    names: characters.map(({ name }) => name),
    has: (name: string) => named(name) !== undefined,
    /** Replaces the sheet and look of the one of that name, if there is one, here and in the set-ups that last used them. */
    put: (character: Character, name = character.sheet.name) => void report([replace(named(name), character)]),
    /** Replaces no sheet: a namesake who has none gets it, and otherwise a name that is taken gets a number. */
    add: (arrived: readonly Character[]) => void report(arrived.map(addOne)),
  };
}
