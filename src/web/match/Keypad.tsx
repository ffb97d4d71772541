import { Delete } from "lucide-react";
import { bilingual } from "../../text/language.ts";
import { Button } from "../ui/Button.tsx";
import { useWords } from "../ui/language.ts";
import styles from "./Keypad.module.css";

const WORDS = bilingual(
  { keypad: "テンキー", erase: "1文字消す", gap: "区切り", enter: "確定" },
  { keypad: "Keypad", erase: "Erase one", gap: "Gap", enter: "Enter" },
);

interface KeypadProps {
  readonly text: string;
  /** Gets the text with a digit or a gap added. */
  onKey(text: string): void;
  onErase(text: string): void;
  readonly busy: boolean;
}

/** Its Enter key submits the form around it. */
export function Keypad({ text, onKey, onErase, busy }: KeypadProps) {
  const words = useWords(WORDS);
  return (
    <fieldset className={styles.keypad} aria-label={words.keypad}>
      {[..."1234567890"].map((digit) => (
        <Button key={digit} className={styles.digit} onClick={() => onKey(text + digit)}>
          {digit}
        </Button>
      ))}
      <Button icon={Delete} iconOnly onClick={() => onErase(text.slice(0, -1))}>
        {words.erase}
      </Button>
      <Button size="small" onClick={() => onKey(`${text.trimEnd()} `.trimStart())}>
        {words.gap}
      </Button>
      <Button type="submit" variant="primary" size="large" className={styles.enter} busy={busy}>
        {words.enter}
      </Button>
    </fieldset>
  );
}
