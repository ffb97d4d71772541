import { bilingual } from "../../../text/language.ts";
import { organiserLog } from "../../../text/room/organiser-log.ts";
import { dateAndTime } from "../../ui/format.ts";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Section } from "../../ui/Page.tsx";
import { useVisit } from "../visit.ts";
import styles from "./organiser.module.css";

const TITLE = bilingual("主催者の操作の記録", "What the organiser has done");

/** Before the start, when there is no timeline to show it. */
export function OrganiserLog() {
  const [title, language] = [useWords(TITLE), useLanguage()];
  const log = [...organiserLog(useVisit().room, language)];
  if (log.length === 0) return null;
  return (
    <Section title={title}>
      <ol className={`plain-list ${styles.log}`}>
        {log.map(([{ at }, text], place) => (
          <li key={place}>
            <time dateTime={new Date(at).toISOString()}>{dateAndTime(at, language)}</time>
            {text}
          </li>
        ))}
      </ol>
    </Section>
  );
}
