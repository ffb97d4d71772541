import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { bilingual } from "../../text/language.ts";
import styles from "./fields.module.css";
import { useWords } from "./language.ts";
import { limitedText } from "./limited-text.ts";

interface Labelled {
  readonly label: string;
  readonly hint?: ReactNode;
  readonly error?: string;
}

interface Controlled<Value> extends Labelled {
  readonly value: Value;
  onChange(value: Value): void;
}

type Native<Tag extends "input" | "textarea"> = Omit<ComponentProps<Tag>, "value" | "onChange">;

interface ControlProps {
  readonly id: string;
  readonly "aria-describedby": string | undefined;
  readonly "aria-invalid": true | undefined;
}

/** A label above one control, with a hint or an error below it. */
export function Field({ label, hint, error, children }: Labelled & { children(control: ControlProps): ReactNode }) {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": note ? `${id}-note` : undefined, "aria-invalid": error ? true : undefined })}
      {note && (
        <p id={`${id}-note`} className={error ? styles.error : "muted"}>
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hint, error, maxLength, onChange, ...rest }: Controlled<string> & Native<"input">) {
  return (
    <Field {...{ label, hint, error }}>
      {(control) => <input autoComplete="off" {...control} {...rest} {...limitedText(maxLength, onChange)} />}
    </Field>
  );
}

export function TextArea({
  label,
  hint,
  error,
  maxLength,
  onChange,
  ...rest
}: Controlled<string> & Native<"textarea">) {
  return (
    <Field {...{ label, hint, error }}>
      {(control) => <textarea rows={3} {...control} {...rest} {...limitedText(maxLength, onChange)} />}
    </Field>
  );
}

const RANGE = bilingual(
  (min: number, max: number) => `${min}〜${max}の整数を入れてください`,
  (min, max) => `Enter a whole number from ${min} to ${max}`,
);

export function readInteger(text: string): number {
  const plain = text
    .normalize("NFKC")
    .trim()
    .replace(/^[−ー‐–]/, "-");
  return /^[-+]?(?:\d+|\d{1,3}(?:,\d{3})+)$/.test(plain) ? Number(plain.replaceAll(",", "")) : Number.NaN;
}

interface NumberProps extends Labelled {
  readonly min: number;
  readonly max: number;
}

/** Takes full-width digits. A bad entry is not passed on, and stops the form around it from submitting. */
function IntegerInput(props: NumberProps & Controlled<number | null> & { readonly blank?: string }) {
  const { value, onChange, min, max, blank, ...labelled } = props;
  const [typed, setTyped] = useState<{ text: string; over: number | null }>();
  const text = typed && typed.over === value ? typed.text : String(value ?? "");
  const read = (entry: string) => (blank !== undefined && entry.trim() === "" ? null : readInteger(entry));
  const fits = (number: number | null) => number === null || (number >= min && number <= max);
  const range = useWords(RANGE)(min, max);
  const error = fits(read(text)) ? undefined : range;
  return (
    <TextField
      {...labelled}
      ref={(input) => input?.setCustomValidity(error ?? "")}
      error={error ?? labelled.error}
      inputMode={min < 0 ? "text" : "numeric"}
      placeholder={blank}
      value={text}
      onChange={(entry) => {
        const number = read(entry);
        setTyped({ text: entry, over: fits(number) ? number : value });
        if (fits(number)) onChange(number);
      }}
    />
  );
}

export function NumberField({ onChange, ...props }: NumberProps & Controlled<number>) {
  return <IntegerInput {...props} onChange={(number) => number !== null && onChange(number)} />;
}

/** `blank` says what an empty entry means. */
export function OptionalNumberField(props: NumberProps & Controlled<number | null> & { readonly blank: string }) {
  return <IntegerInput {...props} />;
}

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  readonly disabled?: boolean;
}

interface Choosing<Value> extends Controlled<Value> {
  readonly options: readonly Option<Value>[];
}

export function Select<Value>({ value, onChange, options, ...labelled }: Choosing<Value>) {
  return (
    <Field {...labelled}>
      {(control) => (
        <select
          {...control}
          value={options.findIndex((option) => option.value === value)}
          onChange={({ target }) => onChange((options[Number(target.value)] as Option<Value>).value)}
        >
          {options.map((option, index) => (
            <option key={String(option.value)} value={index} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few radio buttons in one strip. */
export function Segmented<Value>({ label, hint, value, onChange, options }: Choosing<Value>) {
  const name = useId();
  return (
    <fieldset className={styles.field}>
      <legend>{label}</legend>
      <div className={styles.segments}>
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {hint && <p className="muted">{hint}</p>}
    </fieldset>
  );
}

export function Checkbox({ label, hint, value, onChange }: Controlled<boolean>) {
  return (
    <label className={styles.checkbox}>
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      <span>
        {label}
        {hint && <small className="muted">{hint}</small>}
      </span>
    </label>
  );
}
