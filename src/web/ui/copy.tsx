import copyToClipboard from "copy-to-clipboard";
import { Copy } from "lucide-react";
import { bilingual } from "../../text/language.ts";
import { Button, type ButtonProps } from "./Button.tsx";
import styles from "./copy.module.css";
import { useWords } from "./language.ts";
import { toast } from "./toast.tsx";

const WORDS = bilingual(
  {
    copy: "コピー",
    copyOf: (what: string) => `${what}をコピー`,
    copied: "コピーしました",
    failed: "コピーできませんでした。文面を長押しして選択してください。",
  },
  {
    copy: "Copy",
    copyOf: (what) => `Copy: ${what}`,
    copied: "Copied",
    failed: "Could not copy. Select the text and copy it yourself.",
  },
);

interface CopyButtonProps extends ButtonProps {
  /** A function, for text that is slow to write. */
  readonly text: string | (() => string);
  onCopied?(): void;
}

export function CopyButton({ text, onCopied, children, ...button }: CopyButtonProps) {
  const words = useWords(WORDS);
  const copy = async () => {
    // navigator.clipboard is missing on plain HTTP, which this library covers.
    const copied = await copyToClipboard(typeof text === "string" ? text : text());
    toast(copied ? words.copied : words.failed, copied ? "success" : "error");
    if (copied) onCopied?.();
  };
  return (
    <Button icon={Copy} {...button} onClick={copy}>
      {children ?? words.copy}
    </Button>
  );
}

/** Text for the forum, exactly as it will be pasted. */
export function PostText({ children }: { readonly children: string }) {
  return <pre className={styles.text}>{children}</pre>;
}

export function CopyBlock({ label, text }: { readonly label: string; readonly text: string }) {
  const words = useWords(WORDS);
  return (
    <div className={styles.block}>
      <div className={styles.head}>
        <span>{label}</span>
        <CopyButton text={text} size="small" aria-label={words.copyOf(label)} />
      </div>
      <PostText>{text}</PostText>
    </div>
  );
}
