import { useState } from "react";
import { bilingual } from "../../../../text/language.ts";
import { TextField } from "../../../../web/ui/fields.tsx";
import { useWords } from "../../../../web/ui/language.ts";
import { type Cell, formatCell, parseCell } from "../../engine/board/cell.ts";

const FORM = bilingual("B2、B2@1など", "Such as B2 or B2@1");

interface CellFieldProps {
  readonly label: string;
  /** What an empty entry means. */
  readonly blank: string;
  readonly value: Cell | undefined;
  onChange(cell: Cell | undefined): void;
}

/** A cell, typed. A bad entry counts as none, and stops the form around it from submitting. */
export function CellField({ label, blank, value, onChange }: CellFieldProps) {
  const form = useWords(FORM);
  const [typed, setTyped] = useState("");
  const written = (cell: Cell | null | undefined) => (cell ? formatCell(cell) : "");
  const text = written(parseCell(typed)) === written(value) ? typed : written(value);
  const error = text.trim() === "" || parseCell(text) ? undefined : form;
  return (
    <TextField
      label={label}
      ref={(input) => input?.setCustomValidity(error ?? "")}
      error={error}
      placeholder={blank}
      autoCapitalize="characters"
      value={text}
      onChange={(entry) => {
        setTyped(entry);
        onChange(parseCell(entry) ?? undefined);
      }}
    />
  );
}
