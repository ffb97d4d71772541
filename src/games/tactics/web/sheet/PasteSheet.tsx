import { FolderOpen, TriangleAlert } from "lucide-react";
import { type ReactNode, type RefObject, useDeferredValue, useMemo, useRef, useState } from "react";
import type { Look } from "../../../../match/look.ts";
import { firstCharacters } from "../../../../rules/characters.ts";
import { bilingual } from "../../../../text/language.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { FileButton } from "../../../../web/ui/FileButton.tsx";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { Avatar } from "../../../../web/ui/look.tsx";
import { Badge, Notice, type Tone } from "../../../../web/ui/Notice.tsx";
import { LineLink, NumberedTextArea } from "../../../../web/ui/NumberedTextArea.tsx";
import { useStored } from "../../../../web/ui/stored.ts";
import type { Field } from "../../engine/board/field.ts";
import { missingStats } from "../../text/sheet/flags.ts";
import { MAX_SHEET_LENGTH, readSheets } from "../../text/sheet/read.ts";
import type { Remark, SheetReading } from "../../text/sheet/reading.ts";
import type { Character } from "./character.ts";
import { textWithout, type Unpacked, unpack } from "./character-file.ts";
import { openSheetFile } from "./open-file.ts";
import styles from "./SheetForm.module.css";
import { SheetView } from "./SheetView.tsx";

const WORDS = bilingual(
  {
    label: "シート",
    hint: "能力値の表やスキルをそのまま貼り付けられます。ココフォリアのコマ（JSON）や、ユドナリウムのコマ（XML・zip）も読めます。",
    file: "ファイルを開く",
    useExample: "記入例を入れる",
    read: (name: string) => `読み取り結果：${name}`,
    side: (side: string) => `陣営：${side}`,
    check: (count: number) => `読み取れなかったところを見る（${count}件）`,
    more: (count: number) => `ほか${count}件`,
    example: `キャラ: アオイ
HP1400 AP200 物攻280 神攻0 命中50 回避20 防技20 抵抗20 EXA10 EXF10 CT5 FB3 反応20 機動力4
通常レンジ: 1
装備: 大剣：物攻+80、命中-5
スキル: 霞斬り 物近単：AP30：物攻+80、【出血】`,
  },
  {
    label: "Sheet",
    hint: "Paste the stat table and the skills as they are. A piece from CCFOLIA (JSON) or Udonarium (XML or zip) is read too.",
    file: "Open a file",
    useExample: "Fill in an example",
    read: (name) => `Read as: ${name}`,
    side: (side) => `Side: ${side}`,
    check: (count) => `See what could not be read (${count})`,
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

type Box = RefObject<HTMLTextAreaElement | null>;

function Remarks({
  tone,
  remarks,
  box,
}: {
  readonly tone: Tone;
  readonly remarks: readonly Remark[];
  readonly box: Box;
}) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  if (remarks.length === 0) return null;
  return (
    <Notice tone={tone}>
      {remarks.slice(0, MOST_REMARKS).map(({ line, message }, index) => (
        <p key={index}>
          {line !== undefined && <LineLink box={box} line={line} />}
          {message[language]}
        </p>
      ))}
      {remarks.length > MOST_REMARKS && <p>{words.more(remarks.length - MOST_REMARKS)}</p>}
    </Notice>
  );
}

interface ReadingProps {
  readonly reading: SheetReading;
  readonly look: Look;
  readonly field: Field | undefined;
  readonly box: Box;
}

function Reading({ reading, look, field, box }: ReadingProps) {
  const words = useWords(WORDS);
  const { understood, side, problems, unread, notices, missing } = reading;
  return (
    <>
      <div className="row">
        {look.icon && <Avatar name={understood.name} look={look} />}
        <h3>{words.read(understood.name)}</h3>
        {side && <Badge>{words.side(side)}</Badge>}
      </div>
      <Remarks tone="error" remarks={problems} box={box} />
      <Remarks tone="warning" remarks={unread} box={box} />
      <SheetView sheet={understood} field={field} />
      <Remarks tone="info" remarks={[...notices, ...(missing.length > 0 ? [missingStats(missing)] : [])]} box={box} />
    </>
  );
}

export interface Pasted extends Character {
  /** 陣営 */
  readonly side: string | null;
  /** Its place among the box's sheets. */
  readonly index: number;
}

interface PasteSheetProps {
  readonly field?: Field;
  /** The look of a sheet that brings none. */
  plainLook(index: number): Look;
  /** The buttons for the sheets that can be used. `remove` takes used ones out of the box, and says if it is empty. */
  children(usable: readonly Pasted[], remove: (used: readonly Pasted[]) => boolean): ReactNode;
}

const NO_LOOKS: Unpacked["looks"] = [];

const marked = (remarks: readonly Remark[], mark: "error" | "warning") =>
  remarks.flatMap(({ line }) => (line === undefined ? [] : [[line, mark] as const]));

/** A box for a sheet's text, which shows how it was read as it is typed. */
export function PasteSheet({ field, plainLook, children }: PasteSheetProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const box = useRef<HTMLTextAreaElement>(null);
  const tools = useRef<HTMLDivElement>(null);
  const [text, setText] = useStored("pasted-sheet", "");
  const [looks, setLooks] = useStored("pasted-looks.1", NO_LOOKS);
  const [fileFaults, setFileFaults] = useState<readonly Remark[]>([]);
  const settled = useDeferredValue(text);
  const read = useMemo(() => (settled.trim() === "" ? undefined : readSheets(settled)), [settled]);
  const readings = read?.ok ? read.value : [];
  const refusals = read?.ok === false ? [read.refusal] : [];
  const lookOf = ({ understood }: SheetReading, index: number): Look => ({
    ...plainLook(index),
    ...looks.findLast(([name]) => name === understood.name)?.[1],
  });
  const usable = readings.flatMap((reading, index) =>
    reading.sheet ? [{ sheet: reading.sheet, look: lookOf(reading, index), side: reading.side, index }] : [],
  );
  const fill = ({ text: entry, looks: brought }: Unpacked) => {
    const stillThere = looks.filter(([name]) => entry.includes(name) && !brought.some(([its]) => its === name));
    if (entry === "" || brought.length > 0) setLooks([...stillThere, ...brought]);
    setText(firstCharacters(entry, MAX_SHEET_LENGTH + 1));
    setFileFaults([]);
  };
  const take = (entry: string) => fill(unpack(entry));
  const open = async (file: File) => {
    const { contents, faults } = await openSheetFile(file, language);
    if (contents) fill(contents);
    setFileFaults(faults);
  };
  const remove = (used: readonly Pasted[]) => {
    const isAll = used.length === readings.length;
    take(
      isAll
        ? ""
        : textWithout(
            settled,
            used.map(({ index }) => index),
          ),
    );
    return isAll;
  };
  const marks = new Map([
    ...readings.flatMap(({ unread }) => marked(unread, "warning")),
    ...marked([...refusals, ...readings.flatMap(({ problems }) => problems)], "error"),
  ]);
  // On a phone the box fills the screen, and a piece's JSON or XML has no lines to mark.
  const doubts = refusals.length + readings.flatMap(({ problems, unread }) => [...problems, ...unread]).length;
  return (
    <>
      <NumberedTextArea ref={box} label={words.label} hint={words.hint} value={text} marks={marks} onChange={take} />
      <div className={`row ${styles.tools}`} ref={tools}>
        <FileButton
          size="small"
          accept=".txt,.csv,.tsv,.json,.xml,.zip,text/plain,application/json,text/xml,application/zip"
          icon={FolderOpen}
          onFile={open}
        >
          {words.file}
        </FileButton>
        {text === "" && (
          <Button size="small" variant="quiet" onClick={() => take(words.example)}>
            {words.useExample}
          </Button>
        )}
      </div>
      <Remarks tone="error" remarks={fileFaults} box={box} />
      <Remarks tone="error" remarks={refusals} box={box} />
      {readings.slice(0, MOST_SHOWN).map((reading, index) => (
        <Reading key={index} reading={reading} look={lookOf(reading, index)} field={field} box={box} />
      ))}
      {readings.length > MOST_SHOWN && <p className="muted">{words.more(readings.length - MOST_SHOWN)}</p>}
      {doubts + usable.length > 0 && (
        <div className={styles.save}>
          {doubts > 0 && (
            <Button size="small" icon={TriangleAlert} onClick={() => tools.current?.scrollIntoView()}>
              {words.check(doubts)}
            </Button>
          )}
          {usable.length > 0 && children(usable, remove)}
        </div>
      )}
    </>
  );
}
