import type { KeyboardEvent, Ref } from "react";
import { characterCount, isLongerThan } from "../../../rules/characters.ts";
import { bilingual } from "../../../text/language.ts";
import { useWords } from "../../ui/language.ts";
import styles from "./Composer.module.css";

const TOO_LONG = bilingual(
  (length: number, limit: number) => `${limit}文字までです（いま${length}文字）。`,
  (length, limit) => `Up to ${limit} characters (now ${length}).`,
);

/** The counter appears at this share of the limit. */
const NEARLY_FULL = 0.9;

interface PostBoxProps {
  readonly label: string;
  readonly text: string;
  readonly limit: number;
  readonly ref?: Ref<HTMLTextAreaElement>;
  onChange(text: string): void;
  /** For Ctrl+Enter or ⌘+Enter. Enter alone is always a new line, or the end of a Japanese conversion. */
  onSend?(): void;
}

/** Text past the limit is kept and pointed out, where `maxLength` would cut a paste short. */
export function PostBox({ label, text, limit, ref, onChange, onSend }: PostBoxProps) {
  const tooLong = useWords(TOO_LONG);
  const length = characterCount(text.trimEnd());
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.nativeEvent.isComposing) return;
    event.preventDefault();
    onSend?.();
  };
  return (
    <div className={styles.box}>
      <textarea
        ref={ref}
        rows={2}
        aria-label={label}
        placeholder={label}
        aria-invalid={length > limit}
        value={text}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={onKeyDown}
      />
      {length > limit && <p role="alert">{tooLong(length, limit)}</p>}
      {length <= limit && length >= NEARLY_FULL * limit && <small className="muted">{`${length} / ${limit}`}</small>}
    </div>
  );
}

export const isPostable = (text: string, limit: number): boolean =>
  text.trim() !== "" && !isLongerThan(text.trimEnd(), limit);
