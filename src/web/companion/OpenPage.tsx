import { FolderOpen } from "lucide-react";
import { useDeferredValue, useMemo, useState } from "react";
import { useLocation } from "wouter";
import { RULE_SETS } from "../../games/index.ts";
import { NO_TAG } from "../../match/tag.ts";
import { codeIn } from "../../text/house-rule-post.ts";
import { bilingual } from "../../text/language.ts";
import { LINE_LABEL, type LineProblem } from "../../text/problem.ts";
import { MAX_MATCH_FILE_BYTES, readTaggedMatch } from "../../text/read-match.ts";
import { plainPosition } from "../../text/report.ts";
import { withRoleplay } from "../../text/story/with-roleplay.ts";
import { Button, LinkButton } from "../ui/Button.tsx";
import { readChosenFile } from "../ui/chosen-file.ts";
import { PostText } from "../ui/copy.tsx";
import { FileButton } from "../ui/FileButton.tsx";
import { TextArea } from "../ui/fields.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { useStored } from "../ui/stored.ts";
import { ArrivalBar, ArrivalCard } from "./arrival/Arrival.tsx";
import { useArrival } from "./arrival/use-arrival.ts";

/** A larger file is read without being put in the box, which would crawl. */
const MAX_EDITABLE_LENGTH = 200_000;

const WORDS = bilingual(
  {
    title: "ログを読み込む",
    label: "テキストログ、または書き出したJSON",
    example: "ルール: 決闘\n対戦者: アオイ、レン\n\nアオイ 先攻判定 [7,2]\nレン 先攻判定 [3,0]",
    useExample: "例を入れる",
    file: "ファイルを選ぶ",
    unreadable: `読めないファイルです。${MAX_MATCH_FILE_BYTES / 1e6}MBまでの、UTF-8のテキストを選んでください。`,
    open: "この対戦を開く",
    openRule: "このハウスルールを開く",
    openUpTo: (line: number) => `${line}行目の手前まで開く`,
    talkStays: (count: number) =>
      `RPスレのロールは引き継ぎます。判定スレと観戦スレの書き込み（${count}件）は引き継がないので、元のファイルも残しておいてください。`,
  },
  {
    title: "Load a script",
    label: "A script, or exported JSON",
    example: "Rules: duel\nFighters: Aoi, Ren\n\nAoi initiative [7,2]\nRen initiative [3,0]",
    useExample: "Fill in an example",
    file: "Choose a file",
    unreadable: `That file cannot be read. Choose UTF-8 text of up to ${MAX_MATCH_FILE_BYTES / 1e6} MB.`,
    open: "Open this match",
    openRule: "Open this house rule",
    openUpTo: (line) => `Open it up to line ${line}`,
    talkStays: (count) => `The role-play comes along. The other threads' posts (${count}) do not, so keep the file.`,
  },
);

export default function OpenPage() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const [, navigate] = useLocation();
  const [typed, setTyped] = useStored("script", "");
  const [largeFile, setLargeFile] = useState<string>();
  const [unreadable, setUnreadable] = useState(false);
  const text = useDeferredValue(largeFile ?? typed);
  const read = useMemo(() => (text.trim() === "" ? undefined : readTaggedMatch(RULE_SETS, text)), [text]);
  const match = read?.ok ? read.value.match : read?.refusal.match;
  const talk = read?.posts?.filter(({ thread }) => thread !== "roleplay").length ?? 0;
  const ruleCode = match ? undefined : codeIn(text);
  const located = ({ line, message }: LineProblem) => `${LINE_LABEL[language](line)}: ${message[language]}`;
  const take = (taken: string) => {
    const large = taken.length > MAX_EDITABLE_LENGTH;
    setLargeFile(large ? taken : undefined);
    setTyped(large ? undefined : taken);
    setUnreadable(false);
  };
  const arrived = useMemo(
    () => match && { match: withRoleplay({ match, posts: read?.posts }), ...(read?.tag ?? NO_TAG) },
    [match, read],
  );
  const arrival = useArrival(arrived, (address) => {
    // A script with an error stays here, to be mended.
    if (read?.ok) setTyped(undefined);
    navigate(address);
  });
  return (
    <Page title={words.title}>
      <div className="card stack">
        <TextArea
          label={words.label}
          rows={10}
          placeholder={words.example}
          spellCheck={false}
          value={typed}
          onChange={take}
        />
        <div className="row">
          <FileButton
            accept=".txt,.json,.html,text/plain,application/json,text/html"
            icon={FolderOpen}
            onFile={(file) => readChosenFile(file, MAX_MATCH_FILE_BYTES).then(take, () => setUnreadable(true))}
          >
            {words.file}
          </FileButton>
          {typed === "" && (
            <Button variant="quiet" onClick={() => take(words.example)}>
              {words.useExample}
            </Button>
          )}
        </div>
        {unreadable && <Notice tone="error">{words.unreadable}</Notice>}
        {ruleCode !== undefined && (
          <LinkButton variant="primary" href={`/house-rule/${ruleCode}`}>
            {words.openRule}
          </LinkButton>
        )}
        {read?.ok === false && ruleCode === undefined && <Notice tone="error">{located(read.refusal)}</Notice>}
        {read?.ok &&
          read.value.notices.map((notice) => (
            <Notice key={located(notice)} tone="warning">
              {located(notice)}
            </Notice>
          ))}
        {talk > 0 && <Notice>{words.talkStays(talk)}</Notice>}
        {match && !arrival?.copy && <PostText>{plainPosition(match, language).join("\n")}</PostText>}
      </div>
      <ArrivalCard arrival={arrival} />
      <ArrivalBar
        arrival={arrival}
        save={read?.ok === false && match ? words.openUpTo(read.refusal.line) : words.open}
      />
    </Page>
  );
}
