import { type ReactNode, useMemo } from "react";
import { effectiveEntries } from "../../match/history.ts";
import type { Match } from "../../match/match.ts";
import { bilingual, type Language, plural } from "../../text/language.ts";
import { describeEntry, describeOpening } from "../../text/log.ts";
import { Feed } from "../ui/Feed.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { LogLines } from "./LogLines.tsx";
import styles from "./MatchLog.module.css";
import type { Table } from "./table.ts";

const WORDS = bilingual(
  { log: "判定ログ", empty: "まだ判定はありません。", undone: (count: number) => `巻き戻した${count}件` },
  { log: "Log", empty: "Nothing has happened yet.", undone: (count) => `${plural(count, "step")} undone` },
);

type Item = { readonly index: number; readonly undone?: number[] };

/** The entries with something to show. Each run that a rewind undid is one item. */
function itemsOf(match: Match): Item[] {
  const effective = new Set(effectiveEntries(match).map(({ index }) => index));
  const items: Item[] = match.record.opening.events.length > 0 ? [{ index: -1 }] : [];
  for (const [index, { move, events }] of match.record.entries.entries()) {
    if (move.type === "upgrade" && linesOf(match, index, "ja").length > 0) items.push({ index });
    if (events.length === 0) continue;
    const run = items.at(-1)?.undone;
    if (effective.has(index)) items.push({ index });
    else if (run) run.push(index);
    else items.push({ index, undone: [index] });
  }
  return items;
}

const linesOf = (match: Match, index: number, language: Language) =>
  index < 0 ? describeOpening(match, language) : describeEntry(match, index, language);

/** `action` adds a button beside an effective entry. */
export function MatchLog({ table, action }: { readonly table: Table; action?(index: number): ReactNode }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { match } = table;
  const items = useMemo(() => itemsOf(match), [match]);
  return (
    <Feed label={words.log} items={items} keyOf={({ index }) => index} empty={words.empty}>
      {({ index, undone }) => {
        const lines = (undone ?? [index]).flatMap((each) => linesOf(match, each, language));
        return undone ? (
          <details className={styles.undone}>
            <summary>{words.undone(undone.length)}</summary>
            <LogLines lines={lines} table={table} />
          </details>
        ) : (
          <div className={styles.entry}>
            <div>
              <LogLines lines={lines} table={table} />
            </div>
            {index >= 0 && lines.length > 0 && action?.(index)}
          </div>
        );
      }}
    </Feed>
  );
}
