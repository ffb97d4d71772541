import { useId } from "react";
import { type Look, portraitsOf } from "../../match/look.ts";
import { bilingual } from "../../text/language.ts";
import { useWords } from "../ui/language.ts";
import styles from "./Portrait.module.css";
import { Portrait } from "./Portrait.tsx";

const WORDS = bilingual(
  { label: "この投稿のアイコン", numbered: (number: number) => `アイコン${number}` },
  { label: "This post's portrait", numbered: (number) => `Portrait ${number}` },
);

interface PortraitPickerProps {
  readonly look: Look;
  readonly value: number | undefined;
  /** Undefined is the usual one. */
  onChange(choice: number | undefined): void;
}

/** Takes no room unless there is a choice. */
export function PortraitPicker({ look, value = 0, onChange }: PortraitPickerProps) {
  const [words, group] = [useWords(WORDS), useId()];
  const portraits = portraitsOf(look);
  if (portraits.length < 2) return null;
  const picked = value < portraits.length ? value : 0;
  return (
    <div className={styles.picker} role="radiogroup" aria-label={words.label}>
      {portraits.map((_, choice) => (
        <label key={choice}>
          <input
            type="radio"
            name={group}
            aria-label={words.numbered(choice + 1)}
            checked={choice === picked}
            onChange={() => onChange(choice || undefined)}
          />
          <Portrait name="" look={look} choice={choice} />
        </label>
      ))}
    </div>
  );
}
