import { useMemo } from "react";
import { bilingual } from "../../text/language.ts";
import { writePost } from "../../text/post.ts";
import { wordsOf } from "../../text/rule-text.ts";
import { ThreadOpenings } from "../match/ThreadOpenings.tsx";
import { PostText } from "../ui/copy.tsx";
import { Checkbox, Segmented, Select } from "../ui/fields.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Fold } from "../ui/Page.tsx";
import { useStored } from "../ui/stored.ts";
import type { LocalTable } from "./local-table.ts";
import { postStart, type Session } from "./session.ts";

const WORDS = bilingual(
  {
    length: "書式",
    full: "計算つき",
    short: "短く",
    board: "盤面（■）を付ける",
    poster: "投稿する人",
    posterHint: "次が相手側なら【パス】を付けます。",
    anyone: "そのとき行動した側",
    threads: "スレ立て用の文面",
  },
  {
    length: "Form",
    full: "With the working",
    short: "Short",
    board: "Add the board in ■",
    poster: "Posting as",
    posterHint: "[Pass] is added when the other side is next.",
    anyone: "Whoever moved",
    threads: "Texts for opening the threads",
  },
);

const usePostForm = () => useStored("post", { short: false, board: false });

export function usePost(session: Session): string {
  const language = useLanguage();
  const [{ short, board }] = usePostForm();
  return useMemo(
    () =>
      writePost(session.match, {
        language,
        short,
        board,
        from: postStart(session),
        poster: session.poster ?? undefined,
      }),
    [session, language, short, board],
  );
}

export function PostPanel({ table }: { readonly table: LocalTable }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const [form, setForm] = usePostForm();
  const { match, session } = table;
  const fighters = match.state.settings.fighters.map(({ name }, fighter) => ({ value: fighter, label: name }));
  return (
    <>
      <PostText>{usePost(session)}</PostText>
      <Segmented
        label={words.length}
        options={[
          { value: false, label: words.full },
          { value: true, label: words.short },
        ]}
        value={form.short}
        onChange={(short) => setForm({ ...form, short })}
      />
      {wordsOf(match.rules, language).board && (
        <Checkbox label={words.board} value={form.board} onChange={(board) => setForm({ ...form, board })} />
      )}
      <Select
        label={words.poster}
        hint={words.posterHint}
        options={[{ value: null, label: words.anyone }, ...fighters]}
        value={session.poster}
        onChange={(poster) => table.update((now) => ({ ...now, poster }))}
      />
      <Fold title={words.threads}>
        <ThreadOpenings match={match} />
      </Fold>
    </>
  );
}
