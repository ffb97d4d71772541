import { bilingual } from "../../../../text/language.ts";
import { useWords } from "../../../../web/ui/language.ts";
import { toast } from "../../../../web/ui/toast.tsx";
import { type Character, freshName, sameName, useSavedCharacters } from "./character.ts";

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

/** The ways to change the saved characters. */
export function useKeeping() {
  const words = useWords(WORDS);
  const [saved, setSaved] = useSavedCharacters();
  const store = (characters: readonly Character[]) =>
    setSaved(characters) ? toast(words.saved) : toast(words.unsaved, "error");
  const indexOf = (name: string) => saved.findIndex(({ sheet }) => sameName(sheet.name, name));
  return {
    saved,
    has: (name: string) => indexOf(name) >= 0,
    /** Replaces the one of that name, if there is one. */
    put(character: Character, name = character.sheet.name) {
      const index = indexOf(name);
      store(index < 0 ? [...saved, character] : saved.with(index, character));
    },
    /** Replaces nobody: a name that is taken gets a number. */
    add(characters: readonly Character[]) {
      const all = [...saved];
      for (const { sheet, look } of characters) {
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
