import { BookOpen } from "lucide-react";
import { useEffect, useState } from "react";
import type { EventEntry } from "../../../../event/entries.ts";
import type { ClubEvent } from "../../../../event/event.ts";
import type { EventKeepsake as Keepsake } from "../../../../text/event/keepsake/write.ts";
import { bilingual } from "../../../../text/language.ts";
import { fileNameFor } from "../../../keepsake/file-name.ts";
import { Button } from "../../../ui/Button.tsx";
import { download } from "../../../ui/download.ts";
import { useLanguage, useWords } from "../../../ui/language.ts";
import { Notice } from "../../../ui/Notice.tsx";

const WORDS = bilingual(
  {
    about: "表彰台、対戦表、すべての試合のロールとダイスが1つのファイルに入り、オフラインで読み返せます。",
    gathering: "試合を集めています…",
    paced: "試合が多いので、少しずつ取り寄せます。1分に100試合ほど進みます。",
    ready: "できあがりました。",
    missing: (count: number) => `${count}試合は、中身を収録できませんでした。結果は載っています。`,
    failed: "ファイルを作れませんでした。通信を確かめて、ページを読み込み直してください。",
    save: "読み物を保存（HTML）",
  },
  {
    about: "The podium, the bracket, and every match's role-play and dice in one file, to reread offline.",
    gathering: "Gathering the matches…",
    paced: "There are many, so they are fetched about 100 a minute.",
    ready: "It is ready.",
    missing: (count) =>
      `${count > 1 ? `${count} matches' stories` : "One match's story"} could not be included. The results are there.`,
    failed: "The file could not be made. Check your connection, and reload the page.",
    save: "Save the page (HTML)",
  },
);

const MANY_MATCHES = 100;

interface EventKeepsakeProps {
  readonly event: ClubEvent;
  readonly entries: readonly EventEntry[];
}

/** It gathers from the moment that it is shown, and gives up when it is closed. */
export function EventKeepsake(props: EventKeepsakeProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  // A new entry is no reason to fetch every room again.
  const [{ event, entries }] = useState(props);
  const [{ done, all }, setProgress] = useState({ done: 0, all: 0 });
  const [made, setMade] = useState<Keepsake | "failed">();
  useEffect(() => {
    const closing = new AbortController();
    const { signal } = closing;
    const onProgress = (done: number, all: number) => setProgress({ done, all });
    import("./gather.ts")
      .then(({ gatherKeepsake }) => gatherKeepsake({ event, entries, language, signal, onProgress }))
      .catch(() => "failed" as const)
      .then((outcome) => signal.aborted || setMade(outcome));
    return () => closing.abort();
  }, [event, entries, language]);
  if (made === "failed") return <Notice tone="warning">{words.failed}</Notice>;
  const save = () => made && download(`${fileNameFor(event.terms.name)}.html`, made.page, "text/html");
  return (
    <>
      <p>{words.about}</p>
      <p role="status" className="muted">
        {made ? words.ready : words.gathering} {!made && all > MANY_MATCHES && words.paced}
      </p>
      {!made && all > 0 && (
        <div className="row">
          <progress aria-label={words.gathering} value={done} max={all} /> {done}/{all}
        </div>
      )}
      {made && made.missing.length > 0 && (
        <Notice tone="warning">
          <p>{words.missing(made.missing.length)}</p>
          {made.missing.map(({ match, why }, at) => (
            <p key={at}>
              <b>{match}</b> {why}
            </p>
          ))}
        </Notice>
      )}
      <Button variant="primary" icon={BookOpen} busy={!made} onClick={save}>
        {words.save}
      </Button>
    </>
  );
}
