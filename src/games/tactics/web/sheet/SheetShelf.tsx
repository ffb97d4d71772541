import { ClipboardPaste, CopyPlus, Download, Pencil, Plus } from "lucide-react";
import { useState } from "react";
import { bilingual, plural } from "../../../../text/language.ts";
import { freshName } from "../../../../web/characters/names.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { Dialog } from "../../../../web/ui/Dialog.tsx";
import { download } from "../../../../web/ui/download.ts";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { defaultLook } from "../../../../web/ui/look.tsx";
import { Notice } from "../../../../web/ui/Notice.tsx";
import { Section } from "../../../../web/ui/Page.tsx";
import { CharacterList } from "./CharacterList.tsx";
import { BLANK_SHEET, type Character, readyMade } from "./character.ts";
import { characterText } from "./character-file.ts";
import { type SheetDraft, useSheetDrafts } from "./drafts.ts";
import { useKeeping } from "./keep.ts";
import { PasteSheet } from "./PasteSheet.tsx";
import { SheetEditor } from "./SheetEditor.tsx";
import { SheetExports } from "./SheetExports.tsx";
import { SheetView } from "./SheetView.tsx";

const WORDS = bilingual(
  {
    title: "実戦形式のシートから作る",
    about: "シートの名前でマイキャラに加わります。シートのない同じ名前のキャラがいれば、そのキャラに付きます。",
    duplicate: "複製して編集",
    paste: "貼り付ける",
    pasteTitle: "シートの読み込み",
    create: "手で入力",
    keep: (count: number) => (count === 1 ? "マイキャラに保存" : `${count}人をマイキャラに保存`),
    exportAll: "全員のシートを保存",
    unfinished: "編集途中のシートがあります。",
    resume: (name: string) => `続きから：${name}`,
    unnamed: "名前なし",
    samples: "実戦形式のサンプル",
  },
  {
    title: "From a tactics sheet",
    about: "A sheet joins your characters under its name. A namesake who has no sheet gets this one.",
    duplicate: "Edit a copy",
    paste: "Paste a sheet",
    pasteTitle: "Read a sheet",
    create: "Fill in a form",
    keep: (count) => `Save ${plural(count, "character")}`,
    exportAll: "Save all the sheets",
    unfinished: "Some changes are unfinished.",
    resume: (name) => `Carry on: ${name}`,
    unnamed: "no name yet",
    samples: "Ready-made for tactics",
  },
);

type Open =
  | { readonly type: "paste" }
  | { readonly type: "view" | "edit"; readonly character: Character; readonly saved: boolean };

export function SheetShelf() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { saved, names, put, add } = useKeeping();
  const [open, setOpen] = useState<Open>();
  const close = () => setOpen(undefined);
  const sheets = saved.map(({ sheet }) => sheet);
  const editNew = ({ sheet, look }: Character) =>
    setOpen({
      type: "edit",
      saved: false,
      character: { look, sheet: { ...sheet, name: freshName(sheet.name, sheets) } },
    });
  const { drafts } = useSheetDrafts();
  const resume = ({ base, draft }: SheetDraft) => {
    const original = saved.find(({ sheet }) => JSON.stringify(sheet) === base);
    setOpen({ type: "edit", saved: !!original, character: original ?? { sheet: JSON.parse(base), look: draft.look } });
  };
  const exportAll = () =>
    download("mogisen-characters.txt", saved.map((each) => characterText(each, language)).join("\n"), "text/plain");

  return (
    <>
      <Section title={words.title}>
        <p className="muted">{words.about}</p>
        <div className="columns">
          <Button icon={ClipboardPaste} onClick={() => setOpen({ type: "paste" })}>
            {words.paste}
          </Button>
          <Button icon={Plus} onClick={() => editNew({ sheet: BLANK_SHEET, look: defaultLook(names.length) })}>
            {words.create}
          </Button>
        </div>
        {drafts.length > 0 && (
          <Notice>
            {words.unfinished}
            <div className="row">
              {drafts.map((each) => (
                <Button key={each.base} size="small" icon={Pencil} onClick={() => resume(each)}>
                  {words.resume(each.draft.sheet.name || words.unnamed)}
                </Button>
              ))}
            </div>
          </Notice>
        )}
        {saved.length > 0 && (
          <Button variant="quiet" size="small" icon={Download} onClick={exportAll}>
            {words.exportAll}
          </Button>
        )}
      </Section>
      <Section title={words.samples}>
        <CharacterList
          characters={readyMade(language)}
          onPick={(character) => setOpen({ type: "view", character, saved: false })}
        />
      </Section>

      {open?.type === "paste" && (
        <Dialog title={words.pasteTitle} onClose={close}>
          <PasteSheet plainLook={(index) => defaultLook(names.length + index)}>
            {(usable, removeUsed) => (
              <Button
                variant="primary"
                onClick={() => {
                  add(usable);
                  if (removeUsed(usable)) close();
                }}
              >
                {words.keep(usable.length)}
              </Button>
            )}
          </PasteSheet>
        </Dialog>
      )}
      {open?.type === "view" && (
        <Dialog title={open.character.sheet.name} onClose={close}>
          <SheetView sheet={open.character.sheet} />
          <Button variant="primary" icon={CopyPlus} onClick={() => editNew(open.character)}>
            {words.duplicate}
          </Button>
          <SheetExports character={open.character} />
        </Dialog>
      )}
      {open?.type === "edit" && (
        <SheetEditor
          character={open.character}
          taken={sheets.map(({ name }) => name).filter((name) => !open.saved || name !== open.character.sheet.name)}
          onDone={(character) => (open.saved ? put(character, open.character.sheet.name) : add([character]))}
          onClose={close}
        />
      )}
    </>
  );
}
