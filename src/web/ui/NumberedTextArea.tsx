import type { ReactNode, RefObject } from "react";
import { LINE_LABEL } from "../../text/problem.ts";
import { splitWritten } from "../../text/script/lines.ts";
import { Field } from "./fields.tsx";
import { useLanguage } from "./language.ts";
import styles from "./NumberedTextArea.module.css";

/** Later lines share the last number, so that a huge paste stays quick. */
const MOST_NUMBERED = 2000;

type Box = RefObject<HTMLTextAreaElement | null>;

interface NumberedTextAreaProps {
  readonly ref: Box;
  readonly label: string;
  readonly hint?: ReactNode;
  readonly value: string;
  /** By line number. */
  readonly marks: ReadonlyMap<number, "error" | "warning">;
  onChange(text: string): void;
}

/** A box for text whose lines messages name. */
export function NumberedTextArea({ ref, label, hint, value, marks, onChange }: NumberedTextAreaProps) {
  const lines = splitWritten(value);
  if (lines.length > MOST_NUMBERED) lines.push(lines.splice(MOST_NUMBERED - 1).join("\n"));
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <div className={styles.scroller}>
          <div className={styles.sheet}>
            {lines.map((line, index) => (
              <div key={index} data-mark={marks.get(index + 1)} data-text={line} aria-hidden />
            ))}
            <textarea
              {...control}
              ref={ref}
              spellCheck={false}
              value={value}
              onChange={({ target }) => onChange(target.value)}
            />
          </div>
        </div>
      )}
    </Field>
  );
}

function goToLine(box: HTMLTextAreaElement, line: number): void {
  const end = splitWritten(box.value).slice(0, line).join("\n").length;
  box.focus({ preventScroll: true });
  box.setSelectionRange(end, end);
  box.parentElement?.children[Math.min(line, MOST_NUMBERED) - 1]?.scrollIntoView({ block: "center" });
}

/** A line's number in a message, which puts the caret on that line. */
export function LineLink({ box, line }: { readonly box: Box; readonly line: number }) {
  return (
    <button type="button" className={styles.link} onClick={() => box.current && goToLine(box.current, line)}>
      {LINE_LABEL[useLanguage()](line)}
    </button>
  );
}
