import { FolderOpen } from "lucide-react";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { firstCharacters } from "../../../../rules/characters.ts";
import { bilingual } from "../../../../text/language.ts";
import { LINE_LABEL } from "../../../../text/problem.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { readChosenFile } from "../../../../web/ui/chosen-file.ts";
import { FileButton } from "../../../../web/ui/FileButton.tsx";
import { TextArea } from "../../../../web/ui/fields.tsx";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { Notice, type Tone } from "../../../../web/ui/Notice.tsx";
import { useStored } from "../../../../web/ui/stored.ts";
import type { Field } from "../../engine/board/field.ts";
import type { Sheet } from "../../engine/sheet/sheet.ts";
import { missingStats } from "../../text/sheet/flags.ts";
import { MAX_SHEET_LENGTH, readSheets } from "../../text/sheet/read.ts";
import type { Remark, SheetReading } from "../../text/sheet/reading.ts";
import styles from "./SheetForm.module.css";
import { SheetView } from "./SheetView.tsx";

const MOST_MEGABYTES = 1;

const WORDS = bilingual(
  {
    label: "シート",
    hint: "能力値の表やスキルをそのまま貼り付けられます。ココフォリアのコマ（JSON）も読めます。",
    file: "ファイルを開く",
    unreadable: `このファイルは読めません。${MOST_MEGABYTES}MBまでのUTF-8のテキストで保存し直すか、中身を貼り付けてください。`,
    useExample: "記入例を入れる",
    read: (name: string) => `読み取り結果：${name}`,
    more: (count: number) => `ほか${count}件`,
    example: `キャラ: アオイ
HP1400 AP200 物攻280 神攻0 命中50 回避20 防技20 抵抗20 EXA10 EXF10 CT5 FB3 反応20 機動力4
通常レンジ: 1
装備: 大剣：物攻+80、命中-5
スキル: 霞斬り 物近単：AP30：物攻+80、【出血】`,
  },
  {
    label: "Sheet",
    hint: "Paste the stat table and the skills as they are. A CCFOLIA piece (JSON) is read too.",
    file: "Open a file",
    unreadable: `That file cannot be read. Save it as UTF-8 text of up to ${MOST_MEGABYTES} MB, or paste what is in it.`,
    useExample: "Fill in an example",
    read: (name) => `Read as: ${name}`,
    more: (count) => `and ${count} more`,
    example: `Character: Aoi
HP 1400, AP 200, Physical 280, Mystic 0, Accuracy 50, Evasion 20, Defense 20
Resistance 20, EXA 10, EXF 10, CT 5, FB 3, Reaction 20, Mobility 4
Normal range: 1
Equipment: Greatsword: Physical +80, Accuracy -5
Skill: Haze Cut Physical R1 single: AP 30: Physical +80, Bleed`,
  },
);

const MOST_REMARKS = 20;
const MOST_SHOWN = 30;

function Remarks({ tone, remarks }: { readonly tone: Tone; readonly remarks: readonly Remark[] }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  if (remarks.length === 0) return null;
  return (
    <Notice tone={tone}>
      {remarks.slice(0, MOST_REMARKS).map(({ line, message }, index) => (
        <p key={index}>
          {line !== undefined && <b>{LINE_LABEL[language](line)} </b>}
          {message[language]}
        </p>
      ))}
      {remarks.length > MOST_REMARKS && <p>{words.more(remarks.length - MOST_REMARKS)}</p>}
    </Notice>
  );
}

function Reading({ reading, field }: { readonly reading: SheetReading; readonly field: Field | undefined }) {
  const { understood, problems, unread, notices, missing } = reading;
  return (
    <>
      <h3>{useWords(WORDS).read(understood.name)}</h3>
      <Remarks tone="error" remarks={problems} />
      <Remarks tone="warning" remarks={unread} />
      <SheetView sheet={understood} field={field} />
      <Remarks tone="info" remarks={[...notices, ...(missing.length > 0 ? [missingStats(missing)] : [])]} />
    </>
  );
}

interface PasteSheetProps {
  readonly field?: Field;
  /** The buttons for the sheets that can be used. `clear` empties the box once they have been. */
  children(sheets: readonly Sheet[], clear: () => void): ReactNode;
}

/** A box for a sheet's text, which shows how it was read as it is typed. */
export function PasteSheet({ field, children }: PasteSheetProps) {
  const words = useWords(WORDS);
  const [text, setText] = useStored("pasted-sheet", "");
  const [unreadable, setUnreadable] = useState(false);
  const settled = useDeferredValue(text);
  const read = useMemo(() => (settled.trim() === "" ? undefined : readSheets(settled)), [settled]);
  const readings = read?.ok ? read.value : [];
  const sheets = readings.flatMap(({ sheet }) => sheet ?? []);
  const take = (entry: string) => {
    setText(firstCharacters(entry, MAX_SHEET_LENGTH + 1));
    setUnreadable(false);
  };
  return (
    <>
      <TextArea label={words.label} hint={words.hint} rows={6} spellCheck={false} value={text} onChange={take} />
      <div className="row">
        <FileButton
          size="small"
          accept=".txt,.json,text/plain,application/json"
          icon={FolderOpen}
          onFile={(file) => readChosenFile(file, MOST_MEGABYTES * 1e6).then(take, () => setUnreadable(true))}
        >
          {words.file}
        </FileButton>
        {text === "" && (
          <Button size="small" variant="quiet" onClick={() => take(words.example)}>
            {words.useExample}
          </Button>
        )}
      </div>
      {unreadable && <Notice tone="error">{words.unreadable}</Notice>}
      {read?.ok === false && <Remarks tone="error" remarks={[read.refusal]} />}
      {readings.slice(0, MOST_SHOWN).map((reading, index) => (
        <Reading key={index} reading={reading} field={field} />
      ))}
      {readings.length > MOST_SHOWN && <p className="muted">{words.more(readings.length - MOST_SHOWN)}</p>}
      {sheets.length > 0 && <div className={styles.save}>{children(sheets, () => setText(undefined))}</div>}
    </>
  );
}
