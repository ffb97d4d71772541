import { BookOpen } from "lucide-react";
import { createContext, use } from "react";
import { bilingual } from "../../text/language.ts";
import type { LogLine } from "../../text/rule-text.ts";
import { useWords } from "../ui/language.ts";
import { lookStyle } from "../ui/look.tsx";
import styles from "./LogLines.module.css";
import { lookOf, type Table } from "./table.ts";

const RULE = bilingual("この判定のルール", "The rule for this");

/** Opens a section of the rules over the match, so that nothing half-chosen is lost. */
export const ShowRule = createContext<((section: string) => void) | undefined>(undefined);

interface LogLinesProps {
  readonly lines: readonly LogLine[];
  readonly table: Pick<Table, "looks" | "match">;
}

/** What one entry caused, with its working and a link to its rule. */
export function LogLines({ lines, table }: LogLinesProps) {
  const label = useWords(RULE);
  const showRule = use(ShowRule);
  return lines.map(({ kind, text, working, fighter, rule }, index) => (
    <p
      key={index}
      className={styles.line}
      data-kind={kind}
      style={fighter === undefined ? undefined : lookStyle(lookOf(table, fighter))}
    >
      <span>
        {text}
        {working && <small>{working}</small>}
      </span>
      {rule && kind !== "heading" && (
        <a
          href={`#/rules/${table.match.rules.id}/${rule}`}
          aria-label={label}
          title={label}
          onClick={(event) => {
            if (showRule) event.preventDefault();
            showRule?.(rule);
          }}
        >
          <BookOpen size={15} aria-hidden />
        </a>
      )}
    </p>
  ));
}
