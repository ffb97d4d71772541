import { Gavel } from "lucide-react";
import type { ReactNode } from "react";
import type { Game } from "../../../rules/rule-set.ts";
import { bilingual, type Language } from "../../../text/language.ts";
import { type Dispute, describeDispute, writeQuery } from "../../../text/thread/claims.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/copy.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import styles from "./PostSummary.module.css";

const WORDS = bilingual(
  { query: "確認の一言", copyQuery: "確認の一言をコピー", adopt: "申告に合わせる" },
  { query: "A polite query", copyQuery: "Copy: A polite query", adopt: "Use their figure" },
);

interface DisputeNoticeProps {
  readonly dispute: Dispute;
  readonly state: Game["state"];
  /** The thread's, for the line to post there. */
  readonly language: Language;
  readonly adopted?: boolean;
  onAdopt(): void;
  /** Stands before the message. */
  readonly children?: ReactNode;
}

/** Says that a stated figure is not the referee's, and offers to ask about it or to go along with it. */
export function DisputeNotice({ dispute, state, language, adopted, onAdopt, children }: DisputeNoticeProps) {
  const [words, shown] = [useWords(WORDS), useLanguage()];
  return (
    <Notice tone="warning">
      <p>
        {children}
        {describeDispute(dispute, state, shown)}
      </p>
      <div className={styles.ways}>
        <CopyButton size="small" aria-label={words.copyQuery} text={writeQuery(dispute, state, language)}>
          {words.query}
        </CopyButton>
        <Button size="small" icon={Gavel} aria-pressed={adopted} onClick={onAdopt}>
          {words.adopt}
        </Button>
      </div>
    </Notice>
  );
}
