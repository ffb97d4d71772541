import { CopyPlus, Download, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { bilingual } from "../../../../text/language.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { CopyButton } from "../../../../web/ui/copy.tsx";
import { Dialog } from "../../../../web/ui/Dialog.tsx";
import { download } from "../../../../web/ui/download.ts";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { Notice } from "../../../../web/ui/Notice.tsx";
import type { Character } from "./character.ts";
import { characterPiece, characterText } from "./character-file.ts";
import { SheetView } from "./SheetView.tsx";

const WORDS = bilingual(
  {
    edit: "編集",
    duplicate: "複製して編集",
    export: "書き出す",
    about:
      "シートはテキスト、コマはココフォリア用のJSONです。どちらもここに読み込めます。アイコンは、保存したファイルにだけ入ります。",
    copyText: "シートをコピー",
    saveText: "シートを保存",
    copyPiece: "コマをコピー",
    savePiece: "コマを保存",
    remove: "削除",
    sure: (name: string) => `${name}をこのブラウザから削除します。元には戻せません。`,
    confirm: "削除する",
  },
  {
    edit: "Edit",
    duplicate: "Edit a copy",
    export: "Export",
    about:
      "The sheet is text, and the piece is JSON for CCFOLIA. Both can be read back here. Only a saved file holds the icon.",
    copyText: "Copy the sheet",
    saveText: "Save the sheet",
    copyPiece: "Copy the piece",
    savePiece: "Save the piece",
    remove: "Delete",
    sure: (name) => `This deletes ${name} from this browser, for good.`,
    confirm: "Delete for good",
  },
);

interface CharacterDialogProps {
  readonly character: Character;
  onDuplicate(): void;
  /** Left out for a ready-made character, as is `onRemove`. */
  onEdit?(): void;
  onRemove?(): void;
  onClose(): void;
}

export function CharacterDialog({ character, onDuplicate, onEdit, onRemove, onClose }: CharacterDialogProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const [removing, setRemoving] = useState(false);
  const { sheet, look } = character;
  const [text, piece] = [characterText(character, language), characterPiece(character, language)];
  // An icon is thousands of characters, and a copy is for pasting where people read it.
  const copied = { sheet, look: { colour: look.colour } };
  return (
    <Dialog title={sheet.name} onClose={onClose}>
      <SheetView sheet={sheet} />
      <div className="columns">
        {onEdit && (
          <Button variant="primary" icon={Pencil} onClick={onEdit}>
            {words.edit}
          </Button>
        )}
        <Button icon={CopyPlus} onClick={onDuplicate}>
          {words.duplicate}
        </Button>
      </div>
      <div>
        <h3>{words.export}</h3>
        <p className="muted">{words.about}</p>
      </div>
      <div className="columns">
        <CopyButton size="small" text={characterText(copied, language)}>
          {words.copyText}
        </CopyButton>
        <Button size="small" icon={Download} onClick={() => download(`${sheet.name}.txt`, text, "text/plain")}>
          {words.saveText}
        </Button>
      </div>
      <div className="columns">
        <CopyButton size="small" text={characterPiece(copied, language)}>
          {words.copyPiece}
        </CopyButton>
        <Button size="small" icon={Download} onClick={() => download(`${sheet.name}.json`, piece, "application/json")}>
          {words.savePiece}
        </Button>
      </div>
      {onRemove && (
        <Button
          variant="quiet"
          size="small"
          icon={Trash2}
          aria-expanded={removing}
          onClick={() => setRemoving(!removing)}
        >
          {words.remove}
        </Button>
      )}
      {removing && (
        <Notice tone="warning">
          {words.sure(sheet.name)}
          <Button variant="danger" size="small" autoFocus onClick={onRemove}>
            {words.confirm}
          </Button>
        </Notice>
      )}
    </Dialog>
  );
}
