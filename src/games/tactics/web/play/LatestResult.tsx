import { ChevronRight } from "lucide-react";
import { useState } from "react";
import type { EffectiveEntry } from "../../../../match/history.ts";
import { bilingual } from "../../../../text/language.ts";
import { describeEntry } from "../../../../text/log.ts";
import { LogLines } from "../../../../web/match/LogLines.tsx";
import type { Table } from "../../../../web/match/table.ts";
import { Dialog } from "../../../../web/ui/Dialog.tsx";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import type { Tactics } from "../../engine/game.ts";
import { unitName } from "../../text/working.ts";
import styles from "./LatestResult.module.css";
import { summarize } from "./latest.ts";

const TITLE = bilingual("直前の結果と計算", "The latest result, with its working");

interface LatestResultProps {
  readonly table: Table<Tactics>;
  readonly entries: readonly EffectiveEntry<Tactics>[];
}

/** The latest attack in a line or two, which opens to its whole working. */
export function LatestResult({ table, entries }: LatestResultProps) {
  const [heading, language] = [useWords(TITLE), useLanguage()];
  const [open, setOpen] = useState(false);
  const { match } = table;
  const { title, units } = summarize(match.state, entries, language);
  if (!title && units.length === 0) return null;
  return (
    <>
      <button
        type="button"
        className={styles.latest}
        title={heading}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span className={styles.text}>
          {title && <b>{title} </b>}
          {units.map(([unit, remarks]) => (
            <span key={unit} className={styles.unit}>
              <b>{unitName(match.state, unit, language)}</b>
              {remarks.map(({ text, tone }, index) => (
                <span key={index} data-tone={tone}>
                  {" "}
                  {text}
                </span>
              ))}{" "}
            </span>
          ))}
        </span>
        <ChevronRight size={16} aria-hidden />
      </button>
      {open && (
        <Dialog title={heading} onClose={() => setOpen(false)}>
          <div>
            <LogLines table={table} lines={entries.flatMap(({ index }) => describeEntry(match, index, language))} />
          </div>
        </Dialog>
      )}
    </>
  );
}
