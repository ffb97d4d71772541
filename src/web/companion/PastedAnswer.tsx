import { Check, X } from "lucide-react";
import type { FighterId } from "../../rules/rule-set.ts";
import { bilingual, listed, plural } from "../../text/language.ts";
import { LINE_LABEL, type LineProblem } from "../../text/problem.ts";
import { describeAwaited } from "../../text/refusals.ts";
import { describeResult } from "../../text/result.ts";
import { nameOf, wordsOf } from "../../text/rule-text.ts";
import type { Answer } from "../../text/thread/answer.ts";
import { Button } from "../ui/Button.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import type { LocalTable } from "./local-table.ts";
import styles from "./PastedAnswer.module.css";
import { DisputeNotice } from "./thread/DisputeNotice.tsx";
import { PostSummary } from "./thread/PostSummary.tsx";
import type { Pasted } from "./use-pasted.ts";

const WORDS = bilingual(
  {
    label: "相手の投稿",
    placeholder: (name: string) => `${name}の投稿を貼り付け`,
    clear: "消す",
    play: "取り込む",
    playSome: (count: number) => `${count}件を取り込む`,
    playUpTo: "その手前まで取り込む",
    known: "この内容は、すでに記録にあります。",
    nothing: "行動もロールも見つかりません。【攻撃】などのタグを含めて、投稿全体を貼り付けてください。",
    stranger: (author: string, name: string) => `「${author}」の投稿を、${name}のものとして読みました。`,
    next: (what: string) => `次は${what}`,
    later: (tags: string) => `${tags}は、その順番が来るまでここに残します。`,
    amended: (what: string) =>
      `「${what}」は貼り付けでは反映されません。まだなら、先に「裁定・設定」かログから同じように直してください。`,
  },
  {
    label: "Their post",
    placeholder: (name) => `Paste ${name}'s post`,
    clear: "Clear",
    play: "Take it in",
    playSome: (count) => `Take in ${plural(count, "post")}`,
    playUpTo: "Take in what comes before",
    known: "The match already has this.",
    nothing: "There is no action or role-play here. Paste the whole post, with a tag such as [attack].",
    stranger: (author, name) => `This post by "${author}" was read as ${name}'s.`,
    next: (what) => `Next: ${what}`,
    later: (tags) => `${tags} stays here until its moment comes.`,
    amended: (what) =>
      `Pasting does not apply "${what}". If you have not yet, first make the same change under "Adjust and set" or in the log.`,
  },
);

const AMENDMENTS_SHOWN = 3;

/** The field is one line high, and a browser scrolls only as far as the caret needs. */
function showWholeLine(field: HTMLTextAreaElement): void {
  field.scrollTop = Math.round(field.scrollTop / field.clientHeight) * field.clientHeight;
}

function Reading({ answer, fighter }: { readonly answer: Answer; readonly fighter: FighterId }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { match, posts, stranger, later, pasted } = answer;
  const { rules, state } = match;
  const [last] = posts.slice(-1);
  return (
    <div className={styles.reading}>
      {stranger && <p className="muted">{words.stranger(stranger, nameOf(state, fighter))}</p>}
      {last && <PostSummary match={match} post={last} named={pasted > 1 || last.reading.fighter !== fighter} />}
      {posts.length > 1 &&
        wordsOf(rules, language)
          .fighterLines(state)
          .map((line) => <p key={line}>{line}</p>)}
      <p className="muted">
        {state.outcome ? describeResult(state, language) : words.next(describeAwaited(match, language))}
      </p>
      {later && <p className="muted">{words.later(later.split("\n")[0] ?? "")}</p>}
    </div>
  );
}

/** Takes the opponent's whole post, or several, or the thread again. It shows what it read, and one tap plays it. */
export function PastedAnswer({
  table: { match, busy },
  pasted,
}: {
  readonly table: LocalTable;
  readonly pasted: Pasted;
}) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { fighter, text, answer, failure, isNews, dispute, amendments, setText, play } = pasted;
  const located = ({ line, message }: LineProblem) =>
    (answer?.pasted === 1 ? "" : `${LINE_LABEL[language](line)}: `) + message[language];
  const count = answer?.posts.length ?? 0;
  return (
    <div className={styles.answer}>
      <div className={styles.field}>
        <textarea
          aria-label={words.label}
          placeholder={words.placeholder(nameOf(match.state, fighter))}
          rows={1}
          spellCheck={false}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onScroll={({ currentTarget }) => showWholeLine(currentTarget)}
        />
        {text !== "" && (
          <Button icon={X} iconOnly variant="quiet" onClick={() => setText("")}>
            {words.clear}
          </Button>
        )}
        {isNews && !failure && (
          <Button variant="primary" icon={Check} busy={busy} onClick={play}>
            {count > 1 ? words.playSome(count) : words.play}
          </Button>
        )}
      </div>
      <div className={styles.read} aria-live="polite">
        {amendments.length > 0 && (
          <Notice tone="warning">{words.amended(listed(amendments.slice(0, AMENDMENTS_SHOWN), language))}</Notice>
        )}
        {answer && count > 0 && <Reading answer={answer} fighter={fighter} />}
        {answer && count === 0 && !failure && <Notice>{answer.hasContent ? words.known : words.nothing}</Notice>}
        {dispute && (
          <DisputeNotice
            dispute={dispute}
            state={match.state}
            language={language}
            adopted={pasted.adopted}
            onAdopt={pasted.toggleAdopted}
          />
        )}
        {failure && (
          <Notice tone="error">
            {located(failure)}
            {isNews && (
              <Button size="small" busy={busy} onClick={play}>
                {words.playUpTo}
              </Button>
            )}
          </Notice>
        )}
      </div>
    </div>
  );
}
