import { ClipboardPaste, Download, Pencil, Plus } from "lucide-react";
import { useState } from "react";
import { bilingual, plural } from "../../../../text/language.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { Dialog } from "../../../../web/ui/Dialog.tsx";
import { download } from "../../../../web/ui/download.ts";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { defaultLook } from "../../../../web/ui/look.tsx";
import { Notice } from "../../../../web/ui/Notice.tsx";
import { Page, Section } from "../../../../web/ui/Page.tsx";
import { sheetSchema } from "../../engine/sheet/sheet.ts";
import { CharacterDialog } from "./CharacterDialog.tsx";
import { CharacterList } from "./CharacterList.tsx";
import { type Character, freshName, readyMade } from "./character.ts";
import { characterText } from "./character-file.ts";
import { type SheetDraft, useSheetDrafts } from "./drafts.ts";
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
    unfinished: "編集途中のシートがあります。",
    resume: (name: string) => `続きから：${name}`,
    unnamed: "名前なし",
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
    unfinished: "Some changes are unfinished.",
    resume: (name) => `Carry on: ${name}`,
    unnamed: "no name yet",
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
  const { drafts } = useSheetDrafts();
  const resume = ({ base, draft }: SheetDraft) => {
    const original = saved.find(({ sheet }) => JSON.stringify(sheet) === base);
    setOpen({ type: "edit", saved: !!original, character: original ?? { sheet: JSON.parse(base), look: draft.look } });
  };
  const exportAll = () =>
    download("mogisen-characters.txt", saved.map((each) => characterText(each, language)).join("\n"), "text/plain");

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
          <PasteSheet plainLook={(index) => defaultLook(saved.length + index)}>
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
