import { ClipboardPaste, CopyPlus, Pencil, X } from "lucide-react";
import { useState } from "react";
import { bilingual } from "../../../../text/language.ts";
import { type Persona, withPart } from "../../../../web/characters/character.ts";
import { freshName } from "../../../../web/characters/names.ts";
import type { PartEditorProps } from "../../../../web/characters/part.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { useWords } from "../../../../web/ui/language.ts";
import { Notice } from "../../../../web/ui/Notice.tsx";
import { CharacterPicker } from "../setup/CharacterPicker.tsx";
import { BLANK_SHEET, sheetOf, withSheet } from "./character.ts";
import { useKeeping } from "./keep.ts";
import { SheetEditor } from "./SheetEditor.tsx";
import { SheetExports } from "./SheetExports.tsx";
import { SheetSummary, SheetView } from "./SheetView.tsx";

const WORDS = bilingual(
  {
    none: "シートはまだありません。なくても、準備の画面に出ている能力値を借りて戦えます。",
    take: "貼り付ける",
    fill: "手で入力",
    edit: "編集",
    duplicate: "複製して編集",
    remove: "シートを外す",
    sure: "このシートを消します。元には戻せません。",
    confirm: "シートを消す",
  },
  {
    none: "No sheet yet. Without one, they borrow the sheet that a set-up shows.",
    take: "Paste a sheet",
    fill: "Fill in a form",
    edit: "Edit",
    duplicate: "Edit a copy",
    remove: "Remove the sheet",
    sure: "This deletes the sheet, for good.",
    confirm: "Delete the sheet",
  },
);

export function SheetPart({ character, onChange }: PartEditorProps) {
  const words = useWords(WORDS);
  const { names, add } = useKeeping();
  const [open, setOpen] = useState<"picker" | "editor" | "copy" | "remove">();
  const close = () => setOpen(undefined);
  const { name, look } = character;
  const sheet = sheetOf(character);
  const copyName = freshName(
    name,
    names.map((each) => ({ name: each })),
  );
  const remove = () => {
    onChange(withPart(character, "tactics", undefined));
    close();
  };
  return (
    <>
      {sheet ? <SheetView sheet={sheet} /> : <p className="muted">{words.none}</p>}
      <div className="columns">
        <Button icon={Pencil} onClick={() => setOpen("editor")}>
          {sheet ? words.edit : words.fill}
        </Button>
        {sheet ? (
          <Button icon={CopyPlus} onClick={() => setOpen("copy")}>
            {words.duplicate}
          </Button>
        ) : (
          <Button icon={ClipboardPaste} onClick={() => setOpen("picker")}>
            {words.take}
          </Button>
        )}
      </div>
      {sheet && (
        <>
          <SheetExports character={{ sheet, look }} />
          <Button
            variant="quiet"
            size="small"
            icon={X}
            aria-expanded={open === "remove"}
            onClick={() => setOpen(open ? undefined : "remove")}
          >
            {words.remove}
          </Button>
        </>
      )}
      {open === "remove" && (
        <Notice tone="warning">
          {words.sure}
          <Button variant="danger" size="small" autoFocus onClick={remove}>
            {words.confirm}
          </Button>
        </Notice>
      )}
      {open === "picker" && (
        <CharacterPicker
          sheetOnly
          colour={look.colour}
          onPick={(chosen) => onChange(withSheet(character, chosen.sheet))}
          onClose={close}
        />
      )}
      {open === "editor" && (
        <SheetEditor
          character={{ sheet: sheet ?? { ...BLANK_SHEET, name }, look }}
          taken={names.filter((each) => each !== name)}
          onDone={(done) => onChange(withSheet({ ...character, name: done.sheet.name, look: done.look }, done.sheet))}
          onClose={close}
        />
      )}
      {open === "copy" && sheet && (
        <SheetEditor
          character={{ sheet: { ...sheet, name: copyName }, look }}
          taken={names}
          onDone={(copy) => add([copy])}
          onClose={close}
        />
      )}
    </>
  );
}

export function SheetPartSummary({ character }: { readonly character: Persona }) {
  const sheet = sheetOf(character);
  return sheet && <SheetSummary sheet={sheet} />;
}
