import { useState } from "react";
import { isLongerThan } from "../../rules/characters.ts";
import { bilingual } from "../../text/language.ts";
import { TextArea } from "./fields.tsx";
import { useWords } from "./language.ts";

const WORDS = bilingual(
  {
    label: "特記（その他の取り決め）",
    hint: "1行に1つ。自動では判定されないので、裁定で反映します。",
    limit: (lines: number, length: number) => `${lines}行まで、1行${length}文字までです。`,
  },
  {
    label: "Other house rules",
    hint: "One a line. The referee does not apply them: use adjustments.",
    limit: (lines, length) => `Up to ${lines} lines of ${length} characters.`,
  },
);

interface NotesFieldProps {
  /** For a list of something other than house rules. */
  readonly label?: string;
  readonly hint?: string;
  readonly value: readonly string[];
  onChange(notes: string[]): void;
  readonly maxLines: number;
  readonly maxLength: number;
}

const linesOf = (text: string) => text.split("\n").flatMap((line) => line.replace(/\t/g, " ").trim() || []);

/** House rules in free text. */
export function NotesField({ label, hint, value, onChange, maxLines, maxLength }: NotesFieldProps) {
  const words = useWords(WORDS);
  const [typed, setTyped] = useState("");
  const tooLong = value.length > maxLines || value.some((line) => isLongerThan(line, maxLength));
  return (
    <TextArea
      label={label ?? words.label}
      hint={hint ?? words.hint}
      error={tooLong ? words.limit(maxLines, maxLength) : undefined}
      rows={2}
      value={linesOf(typed).join("\n") === value.join("\n") ? typed : value.join("\n")}
      onChange={(text) => {
        setTyped(text);
        onChange(linesOf(text));
      }}
    />
  );
}
