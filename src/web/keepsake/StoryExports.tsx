import { BookOpen } from "lucide-react";
import { MAX_NAME_LENGTH, MAX_REASON_LENGTH } from "../../rules/names.ts";
import { writeHtml } from "../../text/html.ts";
import { bilingual } from "../../text/language.ts";
import { writePlainStory } from "../../text/story/plain.ts";
import { type StorySource, type TellingOptions, tellStory } from "../../text/story/story.ts";
import { Button } from "../ui/Button.tsx";
import { CopyButton } from "../ui/copy.tsx";
import { download } from "../ui/download.ts";
import { Checkbox, TextField } from "../ui/fields.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { fileNameOf } from "./file-name.ts";

const WORDS = bilingual(
  {
    html: "読み物（HTML）",
    about: "ロールもダイスもイラストも1つのファイルに入り、オフラインで読み返せます。",
    text: "全文をテキストでコピー",
    options: "題名や載せる内容を変える",
    title: "題名",
    stage: "舞台",
    undone: "取り消した行動とロールも載せる",
    spectators: "観戦スレの書き込みも載せる",
  },
  {
    html: "A page to read (HTML)",
    about: "The role-play, the dice and the portraits in one file, to reread offline.",
    text: "Copy the whole story as text",
    options: "Change the title, or what goes in",
    title: "Title",
    stage: "Stage",
    undone: "Include undone moves and their role-play",
    spectators: "Include the spectators' posts",
  },
);

interface StoryExportsProps {
  readonly source: StorySource;
  readonly options: TellingOptions;
  onOptions(options: TellingOptions): void;
}

export function StoryExports({ source, options, onOptions }: StoryExportsProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { match, posts } = source;
  const telling = { ...options, language };
  const field = <Key extends "title" | "stage" | "undone" | "spectators">(key: Key) => ({
    label: words[key],
    onChange: (value: TellingOptions[Key]) => onOptions({ ...options, [key]: value }),
  });
  const savePage = () => download(`${fileNameOf(match, language)}.html`, writeHtml(source, telling), "text/html");
  return (
    <>
      <Button icon={BookOpen} onClick={savePage}>
        {words.html}
      </Button>
      <p className="muted">{words.about}</p>
      <CopyButton text={() => writePlainStory(tellStory(source, telling))}>{words.text}</CopyButton>
      <details>
        <summary>{words.options}</summary>
        <div className="stack">
          <TextField {...field("title")} value={options.title ?? ""} maxLength={2 * MAX_NAME_LENGTH} />
          <TextField {...field("stage")} value={options.stage ?? ""} maxLength={MAX_REASON_LENGTH} />
          {match.record.entries.some(({ move }) => move.type === "rewind") && (
            <Checkbox {...field("undone")} value={options.undone ?? false} />
          )}
          {posts?.some(({ thread }) => thread === "spectators") && (
            <Checkbox {...field("spectators")} value={options.spectators ?? false} />
          )}
        </div>
      </details>
    </>
  );
}
