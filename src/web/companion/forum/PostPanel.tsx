import { Pencil } from "lucide-react";
import { useState } from "react";
import { lookBack } from "../../../match/history.ts";
import { type Match, stateAt } from "../../../match/moments.ts";
import { briefsOf } from "../../../text/forum/news.ts";
import { bilingual, type Language } from "../../../text/language.ts";
import { textOf } from "../../../text/rule-text.ts";
import { ThreadOpenings } from "../../match/ThreadOpenings.tsx";
import { Button } from "../../ui/Button.tsx";
import { CopyBlock, PostText } from "../../ui/copy.tsx";
import { Checkbox, type Option, Select } from "../../ui/fields.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Fold } from "../../ui/Page.tsx";
import type { LocalTable } from "../local-table.ts";
import { PastedAnswer } from "../PastedAnswer.tsx";
import type { CopiedPost } from "../session.ts";
import type { Pasted } from "../use-pasted.ts";
import styles from "./PostPanel.module.css";
import { TemplateDialog } from "./TemplateDialog.tsx";
import { useTemplates } from "./templates.ts";
import { type NextPost, useOneThread } from "./use-post.ts";
import { sayWhoIAm } from "./WhoAreYou.tsx";

const WORDS = bilingual(
  {
    template: "書式",
    edit: "書式を編集",
    from: "結果をどこから書くか",
    unposted: "前回の投稿の続きから",
    whole: "対戦の最初から",
    fromResult: (turn: number, result: string) => `${turn > 0 ? `第${turn}ターン` : ""}「${result}」から`,
    poster: "自分のキャラ",
    both: "両方（判定役として入力する）",
    oneThread: "ロールも判定と同じ投稿に入れる",
    earlier: (count: number) => `これまでの投稿（${count}件）`,
    numbered: (number: number) => `${number}件目`,
    roleplay: (number: number) => `${number}件目のロール`,
    paste: "投稿やスレを貼り付けて取り込む",
    threads: "スレ立て用の文面",
  },
  {
    template: "Template",
    edit: "Edit the template",
    from: "Report results",
    unposted: "Since the last post",
    whole: "From the start of the match",
    fromResult: (turn, result) => `From “${result}”${turn > 0 ? `, turn ${turn}` : ""}`,
    poster: "Your fighter",
    both: "Both: I type in for everyone",
    oneThread: "Put the role-play in the same post as the rolls",
    earlier: (count) => `Earlier posts (${count})`,
    numbered: (number) => `Post ${number}`,
    roleplay: (number) => `RP of post ${number}`,
    paste: "Paste posts or the thread",
    threads: "Texts for opening the threads",
  },
);

const STARTS_OFFERED = 60;

/** The latest results first. */
function startsOf(match: Match, language: Language): Option<number | undefined>[] {
  const words = WORDS[language];
  const starts: Option<number>[] = [];
  for (const entry of lookBack(match)) {
    if (starts.length === STARTS_OFFERED || entry.index === 0) break;
    const [brief] = briefsOf(match, entry, language);
    if (brief)
      starts.push({ value: entry.index, label: words.fromResult(stateAt(match, entry.index).turn, brief.text) });
  }
  return [{ value: undefined, label: words.unposted }, ...starts, { value: 0, label: words.whole }];
}

function EarlierPosts({ posts }: { readonly posts: readonly CopiedPost[] }) {
  const words = useWords(WORDS);
  const blocks = posts.map(({ text, roleplay }, index) => (
    <div key={index} className="stack">
      <CopyBlock label={words.numbered(index + 1)} text={text} />
      {roleplay && <CopyBlock label={words.roleplay(index + 1)} text={roleplay} />}
    </div>
  ));
  return posts.length > 0 && <Fold title={words.earlier(posts.length)}>{blocks.reverse()}</Fold>;
}

interface PostPanelProps {
  readonly table: LocalTable;
  readonly post: NextPost;
  readonly pasted: Pasted;
}

/** How posts are written, and those that were. */
export function PostPanel({ table, post, pasted }: PostPanelProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const templates = useTemplates();
  const [oneThread, setOneThread] = useOneThread();
  const [editing, setEditing] = useState(false);
  const { match, session } = table;
  const fighters = match.state.settings.fighters.map(({ name }, fighter) => ({ value: fighter, label: name }));
  return (
    <>
      {!post.phase && <PostText>{post.composed.text}</PostText>}
      <div className={styles.template}>
        <Select
          label={words.template}
          options={templates.all.map(({ id, name }) => ({ value: id, label: name }))}
          value={templates.chosen.id}
          onChange={templates.choose}
        />
        <Button icon={Pencil} iconOnly onClick={() => setEditing(true)}>
          {words.edit}
        </Button>
      </div>
      <Select
        label={words.from}
        options={startsOf(match, language)}
        value={post.composition.from}
        onChange={(from) => post.edit({ from })}
      />
      <Select
        label={words.poster}
        options={[...fighters, { value: null, label: words.both }]}
        value={session.poster}
        onChange={(poster) => sayWhoIAm(table, poster)}
      />
      {post.phase && textOf(match.rules).forum[language].separateRoleplay && (
        <Checkbox label={words.oneThread} value={oneThread} onChange={setOneThread} />
      )}
      {session.typedDice && post.phase !== "answer" && (
        <Fold title={words.paste}>
          <PastedAnswer table={table} pasted={pasted} />
        </Fold>
      )}
      <EarlierPosts posts={session.posts} />
      <Fold title={words.threads}>
        <ThreadOpenings match={match} />
      </Fold>
      {editing && <TemplateDialog post={post} onClose={() => setEditing(false)} />}
    </>
  );
}
