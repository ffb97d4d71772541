import { useState } from "react";
import type { Look } from "../../../../match/look.ts";
import { bilingual } from "../../../../text/language.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { Checkbox } from "../../../../web/ui/fields.tsx";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { Tabs } from "../../../../web/ui/Tabs.tsx";
import type { Field } from "../../engine/board/field.ts";
import { Overlay } from "../Overlay.tsx";
import { CharacterList } from "../sheet/CharacterList.tsx";
import { type Character, readyMade } from "../sheet/character.ts";
import { useKeeping } from "../sheet/keep.ts";
import { PasteSheet } from "../sheet/PasteSheet.tsx";

const WORDS = bilingual(
  {
    title: "キャラを選ぶ",
    tabs: { saved: "マイキャラ", samples: "サンプル", paste: "貼り付け" },
    none: "まだ保存したキャラクターはいません。貼り付けたり編集したりしたシートを、ここに残せます。",
    keep: "マイキャラにも保存する",
    use: (name: string) => `${name}を使う`,
  },
  {
    title: "Choose a character",
    tabs: { saved: "Mine", samples: "Ready-made", paste: "Paste" },
    none: "You have saved no characters yet. A sheet that you paste or edit can be kept here.",
    keep: "Also save to my characters",
    use: (name) => `Use ${name}`,
  },
);

type Tab = keyof typeof WORDS.ja.tabs;

/** A pasted sheet may name its 陣営. */
export type Chosen = Character & { readonly side?: string | null };

interface CharacterPickerProps {
  readonly field?: Field;
  /** The sheet is for a character whom the player already has, so nobody is saved. */
  readonly sheetOnly?: boolean;
  /** The colour that a pasted sheet takes. */
  readonly colour: Look["colour"];
  onPick(character: Chosen): void;
  onClose(): void;
}

export function CharacterPicker({ field, sheetOnly, colour, onPick, onClose }: CharacterPickerProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { saved, add } = useKeeping();
  const [tab, setTab] = useState<Tab>(sheetOnly ? "paste" : saved.length > 0 ? "saved" : "samples");
  const [keep, setKeep] = useState(!sheetOnly);
  const pick = (character: Chosen) => {
    onPick(character);
    onClose();
  };
  return (
    <Overlay title={words.title} onClose={onClose}>
      <Tabs
        label={words.title}
        tabs={Object.entries(words.tabs).map(([key, label]) => ({ key: key as Tab, label }))}
        selected={tab}
        onSelect={setTab}
      >
        {tab === "samples" && <CharacterList characters={readyMade(language)} onPick={pick} />}
        {tab === "saved" &&
          (saved.length > 0 ? (
            <CharacterList characters={saved} onPick={pick} />
          ) : (
            <p className="muted">{words.none}</p>
          ))}
        {tab === "paste" && (
          <PasteSheet field={field} plainLook={() => ({ colour })}>
            {(usable, removeUsed) => (
              <>
                {!sheetOnly && <Checkbox label={words.keep} value={keep} onChange={setKeep} />}
                {usable.map((pasted) => (
                  <Button
                    key={pasted.index}
                    variant="primary"
                    onClick={() => {
                      if (keep) add([pasted]);
                      // The other sheets stay, for the next fighter.
                      removeUsed([pasted]);
                      pick(pasted);
                    }}
                  >
                    {words.use(pasted.sheet.name)}
                  </Button>
                ))}
              </>
            )}
          </PasteSheet>
        )}
      </Tabs>
    </Overlay>
  );
}
