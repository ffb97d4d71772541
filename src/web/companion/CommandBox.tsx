import { useRef, useState } from "react";
import { bilingual } from "../../text/language.ts";
import { describeEntry } from "../../text/log.ts";
import { LINE_LABEL } from "../../text/problem.ts";
import { completeLine, playLines } from "../../text/script/read.ts";
import { writeLines } from "../../text/script/write.ts";
import { LogLines } from "../match/LogLines.tsx";
import { Button } from "../ui/Button.tsx";
import { PostText } from "../ui/copy.tsx";
import { TextArea } from "../ui/fields.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { useStored } from "../ui/stored.ts";
import type { LocalTable } from "./local-table.ts";
import { draftKey } from "./saves.ts";

const MAX_TYPED_LENGTH = 20_000;
const MOST_COMPLETIONS = 24;

const WORDS = bilingual(
  {
    label: "コマンドを入力",
    hint: "名前から書き始めます。複数行もまとめて貼れます。Ctrl+Enterでも実行できます。",
    completions: "入力候補",
    read: "こう読み取りました",
    run: "実行",
  },
  {
    label: "A line of script",
    hint: "Begin with a name. Several lines can be pasted at once. Ctrl+Enter plays them too.",
    completions: "Completions",
    read: "Read as",
    run: "Play it",
  },
);

/** Takes action lines of the script notation, and shows how they read before they are played. */
export function CommandBox({ table, id }: { readonly table: LocalTable; readonly id: string }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { match } = table;
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useStored(draftKey("command", id), "");
  const [tried, setTried] = useState(false);
  const type = (typed: string) => {
    setText(typed || undefined);
    setTried(false);
  };

  const lastLineAt = text.lastIndexOf("\n") + 1;
  const completions = completeLine(match, text.slice(lastLineAt), language).slice(0, MOST_COMPLETIONS);
  const known = match.record.entries.length;
  const read = playLines(match, text);
  const played = read.ok && read.value.record.entries.length > known ? read.value : undefined;
  const run = () => {
    if (!played) return setTried(true);
    if (table.busy) return;
    table.advance(played);
    type("");
  };

  return (
    <>
      <TextArea
        ref={box}
        label={words.label}
        hint={words.hint}
        rows={2}
        maxLength={MAX_TYPED_LENGTH}
        autoCapitalize="off"
        spellCheck={false}
        value={text}
        onChange={type}
        onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && run()}
      />
      <fieldset className="row" aria-label={words.completions}>
        {completions.map(({ word, line }) => (
          <Button
            key={word}
            size="small"
            onClick={() => {
              type(text.slice(0, lastLineAt) + line);
              box.current?.focus();
            }}
          >
            {word}
          </Button>
        ))}
      </fieldset>
      {!read.ok && (tried || completions.length === 0 || lastLineAt > 0) && (
        <Notice tone={tried ? "error" : "warning"}>
          {lastLineAt > 0 && `${LINE_LABEL[language](read.refusal.line)}: `}
          {read.refusal.message[language]}
        </Notice>
      )}
      {played && (
        <div>
          <p className="muted">{words.read}</p>
          <PostText>
            {writeLines(played, language, known)
              .map((line) => line.text)
              .join("\n")}
          </PostText>
          <LogLines
            table={table}
            lines={played.record.entries
              .slice(known)
              .flatMap((_, offset) => describeEntry(played, known + offset, language))}
          />
        </div>
      )}
      <Button variant="primary" busy={table.busy} disabled={text.trim() === ""} onClick={run}>
        {words.run}
      </Button>
    </>
  );
}
