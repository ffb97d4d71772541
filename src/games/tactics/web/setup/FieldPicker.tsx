import { Gem, PencilRuler } from "lucide-react";
import { useId } from "react";
import { bilingual } from "../../../../text/language.ts";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import type { Field } from "../../engine/board/field.ts";
import { FIELD_IDS, FIELDS, type FieldId } from "../../engine/board/fields.ts";
import { fieldName } from "../../text/field-names.ts";
import { Ground, sizeOf } from "../board/Ground.tsx";
import styles from "./FieldPicker.module.css";

const FIELD = bilingual("戦場", "Field");

function Preview({ field }: { readonly field: Field }) {
  return (
    <div className={styles.preview} style={sizeOf(field)} aria-hidden>
      <Ground field={field}>
        {field.effects.includes("closing-zone") && <span className={styles.zone} />}
        {field.effects.includes("objective") && <Gem className={styles.objective} />}
      </Ground>
    </div>
  );
}

interface FieldPickerProps {
  readonly value: FieldId | Field;
  /** The field that the player drew, or a blank one. */
  readonly custom: Field;
  onChange(field: FieldId | Field): void;
}

export function FieldPicker({ value, custom, onChange }: FieldPickerProps) {
  const [legend, language] = [useWords(FIELD), useLanguage()];
  const name = useId();
  const card = (field: FieldId | Field) => {
    const builtIn = typeof field === "string";
    const data = builtIn ? FIELDS[field] : field;
    return (
      <label key={builtIn ? field : "custom"}>
        <input
          type="radio"
          name={name}
          checked={builtIn ? field === value : typeof value !== "string"}
          onChange={() => onChange(field)}
        />
        <Preview field={data} />
        {!builtIn && <PencilRuler className={styles.drawn} size={24} aria-hidden />}
        <b>{fieldName(field, language)}</b>{" "}
        <small>
          {data.rows}×{data.columns}
        </small>
      </label>
    );
  };
  return (
    <fieldset className={styles.picker}>
      <legend>{legend}</legend>
      {[...FIELD_IDS, custom].map(card)}
    </fieldset>
  );
}
