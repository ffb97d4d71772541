import { ClipboardPaste, Download, Plus } from "lucide-react";
import { useState } from "react";
import { bilingual, plural } from "../../../../text/language.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { Dialog } from "../../../../web/ui/Dialog.tsx";
import { download } from "../../../../web/ui/download.ts";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { defaultLook } from "../../../../web/ui/look.tsx";
import { Page, Section } from "../../../../web/ui/Page.tsx";
import { sheetSchema } from "../../engine/sheet/sheet.ts";
import { writeSheet } from "../../text/sheet/write.ts";
import { CharacterDialog } from "./CharacterDialog.tsx";
import { CharacterList } from "./CharacterList.tsx";
import { type Character, freshName, readyMade } from "./character.ts";
import { useKeeping } from "./keep.ts";
import { PasteSheet } from "./PasteSheet.tsx";
import { SheetEditor } from "./SheetEditor.tsx";

const WORDS = bilingual(
  {
    title: "キャラクター",
    mine: "マイキャラ",
    about: "実戦形式で使うシートです。このブラウザに保存され、対戦の準備で選べます。",
    none: "まだいません。シートを貼り付けるか、新しく作るか、サンプルを複製してください。",
    paste: "貼り付ける",
    pasteTitle: "シートの読み込み",
    create: "新しく作る",
    keep: (count: number) => (count === 1 ? "マイキャラに保存" : `${count}人をマイキャラに保存`),
    exportAll: "全員のシートを保存",
    samples: "サンプル",
  },
  {
    title: "Characters",
    mine: "My characters",
    about: "Sheets for tactics. They are kept in this browser, to pick from when you set up a match.",
    none: "None yet. Paste a sheet, fill in the form, or copy a ready-made character.",
    paste: "Paste a sheet",
    pasteTitle: "Read a sheet",
    create: "Fill in a form",
    keep: (count) => `Save ${plural(count, "character")}`,
    exportAll: "Save all the sheets",
    samples: "Ready-made",
  },
);

const BLANK = { ...sheetSchema.parse({ name: "-", stats: { hp: 1000, mobility: 4 } }), name: "" };

type Open =
  | { readonly type: "paste" }
  | { readonly type: "view" | "edit"; readonly character: Character; readonly saved: boolean };

export default function CharactersPage() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { saved, put, add, remove } = useKeeping();
  const [open, setOpen] = useState<Open>();
  const close = () => setOpen(undefined);
  const sheets = saved.map(({ sheet }) => sheet);
  const editNew = ({ sheet, look }: Character) =>
    setOpen({
      type: "edit",
      saved: false,
      character: { look, sheet: { ...sheet, name: freshName(sheet.name, sheets) } },
    });
  const exportAll = () =>
    download("mogisen-characters.txt", sheets.map((sheet) => writeSheet(sheet, language)).join("\n"), "text/plain");

  return (
    <Page title={words.title}>
      <p className="muted">{words.about}</p>
      <Section title={words.mine}>
        <div className="columns">
          <Button variant="primary" icon={ClipboardPaste} onClick={() => setOpen({ type: "paste" })}>
            {words.paste}
          </Button>
          <Button icon={Plus} onClick={() => editNew({ sheet: BLANK, look: defaultLook(saved.length) })}>
            {words.create}
          </Button>
        </div>
        {saved.length === 0 ? (
          <p className="muted">{words.none}</p>
        ) : (
          <>
            <CharacterList
              characters={saved}
              onPick={(character) => setOpen({ type: "view", character, saved: true })}
            />
            <Button variant="quiet" size="small" icon={Download} onClick={exportAll}>
              {words.exportAll}
            </Button>
          </>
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
          <PasteSheet>
            {(read, clear) => (
              <Button
                variant="primary"
                onClick={() => {
                  add(read.map((sheet, index) => ({ sheet, look: defaultLook(saved.length + index) })));
                  clear();
                  close();
                }}
              >
                {words.keep(read.length)}
              </Button>
            )}
          </PasteSheet>
        </Dialog>
      )}
      {open?.type === "view" && (
        <CharacterDialog
          character={open.character}
          onDuplicate={() => editNew(open.character)}
          {...(open.saved && {
            onEdit: () => setOpen({ ...open, type: "edit" }),
            onRemove: () => {
              remove(open.character.sheet.name);
              close();
            },
          })}
          onClose={close}
        />
      )}
      {open?.type === "edit" && (
        <SheetEditor
          character={open.character}
          taken={sheets.map(({ name }) => name).filter((name) => !open.saved || name !== open.character.sheet.name)}
          onDone={(character) => (open.saved ? put(character, open.character.sheet.name) : add([character]))}
          onClose={close}
        />
      )}
    </Page>
  );
}
