import { useMemo, useState } from "react";
import type { EventEntry } from "../../../event/entries.ts";
import { describeEventLog } from "../../../text/event/log.ts";
import { EVENT_WORDS } from "../../../text/event/words.ts";
import { bilingual } from "../../../text/language.ts";
import { Button } from "../../ui/Button.tsx";
import { dateAndTime } from "../../ui/format.ts";
import { useLanguage, useWords } from "../../ui/language.ts";
import styles from "./EventLog.module.css";
import { LotsCheck } from "./LotsCheck.tsx";
import { Panel } from "./Panel.tsx";

const EARLIER = bilingual("もっと前の記録を見る", "Show earlier entries");
const ENTRIES_AT_A_TIME = 40;

interface EventLogProps {
  readonly entries: readonly EventEntry[];
}

function Entries({ entries }: EventLogProps) {
  const [earlier, language] = [useWords(EARLIER), useLanguage()];
  const log = useMemo(
    () => describeEventLog(entries, language, (time) => dateAndTime(time, language)),
    [entries, language],
  );
  const [from, setFrom] = useState(Math.max(0, entries.length - ENTRIES_AT_A_TIME));
  return (
    <>
      <ol className={`plain-list ${styles.log}`} reversed>
        {log
          .slice(from)
          .toReversed()
          .map(({ number, at, by, lines }) => (
            <li key={number}>
              <p className="muted">
                <time dateTime={new Date(at).toISOString()}>{dateAndTime(at, language)}</time> <bdi>{by}</bdi>
              </p>
              {lines.map(({ text, isMinor }, fact) => (
                <p key={fact} className={isMinor ? "muted" : undefined}>
                  {text}
                </p>
              ))}
            </li>
          ))}
      </ol>
      {from > 0 && <Button onClick={() => setFrom(Math.max(0, from - ENTRIES_AT_A_TIME))}>{earlier}</Button>}
    </>
  );
}

export function EventLog({ entries }: EventLogProps) {
  return (
    <Panel title={useWords(EVENT_WORDS).log}>
      <LotsCheck entries={entries} />
      <Entries entries={entries} />
    </Panel>
  );
}
