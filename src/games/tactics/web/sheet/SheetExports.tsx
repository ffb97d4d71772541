import { Download } from "lucide-react";
import { bilingual } from "../../../../text/language.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { CopyButton } from "../../../../web/ui/copy.tsx";
import { download } from "../../../../web/ui/download.ts";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import type { Character } from "./character.ts";
import { characterPiece, characterText } from "./character-file.ts";

const WORDS = bilingual(
  {
    export: "書き出す",
    about:
      "シートはテキスト、コマはココフォリア用のJSONです。どちらもここに読み込めます。アイコンは、保存したファイルにだけ入ります。",
    copyText: "シートをコピー",
    saveText: "シートを保存",
    copyPiece: "コマをコピー",
    savePiece: "コマを保存",
  },
  {
    export: "Export",
    about:
      "The sheet is text, and the piece is JSON for CCFOLIA. Both can be read back here. Only a saved file holds the icon.",
    copyText: "Copy the sheet",
    saveText: "Save the sheet",
    copyPiece: "Copy the piece",
    savePiece: "Save the piece",
  },
);

export function SheetExports({ character }: { readonly character: Character }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { sheet, look } = character;
  const [text, piece] = [characterText(character, language), characterPiece(character, language)];
  // An icon is thousands of characters, and a copy is for pasting where people read it.
  const copied = { sheet, look: { colour: look.colour } };
  return (
    <>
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
    </>
  );
}
