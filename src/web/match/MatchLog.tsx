import { type ReactNode, useMemo } from "react";
import { effectiveIndexes } from "../../match/history.ts";
import type { Match } from "../../match/match.ts";
import { type Passage, passagesOf } from "../../match/roleplay.ts";
import { bilingual, type Language, plural } from "../../text/language.ts";
import { describeEntry, describeOpening } from "../../text/log.ts";
import { nameOf } from "../../text/rule-text.ts";
import { Feed } from "../ui/Feed.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { lookStyle } from "../ui/look.tsx";
import { LogLines } from "./LogLines.tsx";
import styles from "./MatchLog.module.css";
import { lookOf, type Table } from "./table.ts";

const WORDS = bilingual(
  { log: "判定ログ", empty: "まだ判定はありません。", undone: (count: number) => `巻き戻した${count}件` },
  { log: "Log", empty: "Nothing has happened yet.", undone: (count) => `${plural(count, "step")} undone` },
);

type Item = { readonly index: number; readonly undone?: number[]; readonly passage?: Passage };

/** The entries with something to show. Each run that a rewind undid is one item. */
function itemsOf(match: Match): Item[] {
  const effective = new Set(effectiveIndexes(match));
  const passages = passagesOf(match);
  const items: Item[] = match.record.opening.events.length > 0 ? [{ index: -1 }] : [];
  for (const [index, { move, events }] of match.record.entries.entries()) {
    if (move.type === "upgrade" && linesOf(match, index, "ja").length > 0) items.push({ index });
    const passage = passages.get(index);
    if (passage && effective.has(index)) items.push({ index, passage });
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
      {({ index, undone, passage }) => {
        const lines = (undone ?? [index]).flatMap((each) => linesOf(match, each, language));
        return undone ? (
          <details className={styles.undone}>
            <summary>{words.undone(undone.length)}</summary>
            <LogLines lines={lines} table={table} />
          </details>
        ) : (
          <div className={styles.entry}>
            {passage ? (
              <p className={styles.roleplay} style={lookStyle(lookOf(table, passage.fighter))}>
                <b>{nameOf(match.state, passage.fighter)}</b>
                {passage.text}
              </p>
            ) : (
              <div>
                <LogLines lines={lines} table={table} />
              </div>
            )}
            {index >= 0 && (passage || lines.length > 0) && action?.(index)}
          </div>
        );
      }}
    </Feed>
  );
}
