import { sameJson } from "../../../../match/patch.ts";
import { bilingual } from "../../../../text/language.ts";
import { reviseSetupDrafts } from "../../../../web/match/use-setup-draft.ts";
import { useWords } from "../../../../web/ui/language.ts";
import { useStored } from "../../../../web/ui/stored.ts";
import { toast } from "../../../../web/ui/toast.tsx";
import type { Tactics } from "../../engine/game.ts";
import { tactics } from "../../index.ts";
import { type Character, followingEdit, freshName, sameName } from "./character.ts";

/** A later format takes a new key and reads this one, so that an older tab never overwrites it. */
const STORAGE_KEY = "characters.1";
const NONE: readonly Character[] = [];

const WORDS = bilingual(
  {
    saved: "マイキャラに保存しました",
    unsaved: "ブラウザに保存できませんでした。ページを閉じる前に、キャラクターのページから書き出してください。",
  },
  {
    saved: "Saved to your characters",
    unsaved: "The browser could not store it. Export it from the characters page before you close this one.",
  },
);

/** The characters kept in this browser, whose names all differ. Nothing else knows how they are stored. */
export function useKeeping() {
  const words = useWords(WORDS);
  const [saved, setSaved] = useStored(STORAGE_KEY, NONE);
  const store = (characters: readonly Character[]) =>
    setSaved(characters) ? toast(words.saved) : toast(words.unsaved, "error");
  const indexOf = (name: string) => saved.findIndex(({ sheet }) => sameName(sheet.name, name));
  return {
    saved,
    has: (name: string) => indexOf(name) >= 0,
    /** Replaces the one of that name, if there is one, here and in the set-ups that last used them. */
    put(character: Character, name = character.sheet.name) {
      const index = indexOf(name);
      const was = saved[index];
      store(was ? saved.with(index, character) : [...saved, character]);
      if (was) reviseSetupDrafts<Tactics>(tactics.id, (lineup) => followingEdit(lineup, was, character));
    },
    /** Replaces nobody: a name that is taken gets a number, unless it is the very same character. */
    add(characters: readonly Character[]) {
      const all = [...saved];
      for (const { sheet, look } of characters) {
        if (all.some((each) => sameJson(each.sheet, sheet) && (!look.icon || each.look.icon === look.icon))) continue;
        const name = freshName(
          sheet.name,
          all.map((each) => each.sheet),
        );
        all.push({ sheet: { ...sheet, name }, look });
      }
      store(all);
    },
    remove: (name: string) => setSaved(saved.filter(({ sheet }) => sheet.name !== name)),
  };
}
