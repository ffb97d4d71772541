import { Play, X } from "lucide-react";
import { Suspense, useDeferredValue, useMemo, useState } from "react";
import { useLocation } from "wouter";
import { RULE_SETS } from "../../../games/index.ts";
import { currentSettings, startMatch } from "../../../match/match.ts";
import { bilingual, plural } from "../../../text/language.ts";
import { LINE_LABEL, type LineProblem } from "../../../text/problem.ts";
import { describeAwaited } from "../../../text/refusals.ts";
import { describeResult } from "../../../text/result.ts";
import { wordsOf } from "../../../text/rule-text.ts";
import { openThread, type Thread } from "../../../text/thread/open-thread.ts";
import { type PostCorrection, type RefereedThread, refereeThread } from "../../../text/thread/referee-thread.ts";
import { ownCharacters } from "../../characters/store.ts";
import { Button } from "../../ui/Button.tsx";
import { TextArea } from "../../ui/fields.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import { BottomBar, Page, Section } from "../../ui/Page.tsx";
import { useStored } from "../../ui/stored.ts";
import { saveNewMatch } from "../saved-match.ts";
import { newSession } from "../session.ts";
import { looksOf, ownLooks } from "../session-tag.ts";
import { DisputeNotice } from "./DisputeNotice.tsx";
import { EMPTY_DRAFT, type ThreadDraft, withText } from "./draft.ts";
import { RowDialog } from "./RowDialog.tsx";
import styles from "./ThreadPage.module.css";
import { ThreadSettings } from "./ThreadSettings.tsx";
import { rowId, ThreadTable } from "./ThreadTable.tsx";
import { untaggedRow } from "./untagged.ts";

const WORDS = bilingual(
  {
    title: "スレッドから始める",
    label: "対戦のスレッド",
    hint: "名前と日付の行ごと、まるごと貼り付けてください。計算を確かめて、続きから判定できます。",
    example:
      "アオイ 2019年3月23日\n【先攻判定】【POW】\n72\n\nレン 2019年3月23日\n【先攻判定】【SPD】\n30\n\nアオイ 2019年3月23日\n【攻撃】(踏み込んで突こうとする)\n44\n\nレン 2019年3月23日\n【攻撃】【HP31】お返しだ。\n95\n",
    useExample: "例を入れる",
    clear: "消す",
    next: (turn: number, what: string) => `第${turn}ターン・次は${what}`,
    agrees: "ルール違反も、HPの食い違いもありません。",
    nth: (nth: number) => `${nth}件目：`,
    show: "この投稿を見る",
    correct: "この投稿を直す",
    untagged: (nth: number) => `${nth}件目には出目がありますが、行動のタグがないため、ロールとして読みました。`,
    correctNth: (nth: number) => `${nth}件目を直す`,
    adopted: (count: number) => `申告に合わせる裁定が${count}件あります。`,
    unadopt: "取り消す",
    posts: (count: number) => `投稿の読み取り（${count}件）`,
    go: "この続きから判定する",
    goUpTo: (nth: number) => `${nth}件目の手前から続ける`,
  },
  {
    title: "Start from a thread",
    label: "The match's thread",
    hint: "Paste all of it, with each post's name and date. Check its sums, then go on from where it stands.",
    example:
      "Aoi 2019-03-23\n[initiative][POW]\n72\n\nRen 2019-03-23\n[initiative][SPD]\n30\n\nAoi 2019-03-23\n[attack] (steps in with a thrust)\n44\n\nRen 2019-03-23\n[attack][HP31] My turn.\n95\n",
    useExample: "Fill in an example",
    clear: "Clear",
    next: (turn, what) => `Turn ${turn}, next: ${what}`,
    agrees: "No rule is broken, and no stated HP is off.",
    nth: (nth) => `Post ${nth}: `,
    show: "Show this post",
    correct: "Correct this post",
    untagged: (nth) => `Post ${nth} has a die but no action's tag, so it was read as role-play.`,
    correctNth: (nth) => `Correct post ${nth}`,
    adopted: (count) => `${plural(count, "stated figure")} adopted by an adjustment.`,
    unadopt: "Take back",
    posts: (count) => `How each post was read (${count})`,
    go: "Go on from here",
    goUpTo: (nth) => `Go on from before post ${nth}`,
  },
);

function Located({ tone, problem }: { readonly tone: "warning" | "error"; readonly problem: LineProblem }) {
  const language = useLanguage();
  return <Notice tone={tone}>{`${LINE_LABEL[language](problem.line)}: ${problem.message[language]}`}</Notice>;
}

interface Editing {
  readonly draft: ThreadDraft;
  onChange(draft: ThreadDraft): void;
}

/** How the match stands, and the first thing that is wrong. */
function Verdict({
  refereed,
  draft,
  onChange,
  onCorrect,
}: Editing & { refereed: RefereedThread; onCorrect(index: number): void }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { match, rows, failure, disputes, notices } = refereed;
  const { state, rules } = match;
  const [dispute] = disputes;
  const disputed = rows.findIndex(({ played }) => played?.disputes[0]);
  const broken = rows.findIndex((row) => row.failure);
  const untagged = untaggedRow(refereed);
  return (
    <>
      <div className={styles.position}>
        <b>
          {state.outcome ? describeResult(state, language) : words.next(state.turn, describeAwaited(match, language))}
        </b>
        {wordsOf(rules, language)
          .fighterLines(state)
          .map((line) => (
            <p key={line}>{line}</p>
          ))}
      </div>
      {dispute && (
        <DisputeNotice
          dispute={dispute}
          state={state}
          language={language}
          onAdopt={() => onChange({ ...draft, adopted: [...new Set([...draft.adopted, dispute.line])] })}
        >
          <button
            type="button"
            className={styles.jump}
            title={words.show}
            onClick={() => document.getElementById(rowId(disputed))?.scrollIntoView()}
          >
            {words.nth(disputed + 1)}
          </button>
        </DisputeNotice>
      )}
      {untagged !== undefined && (
        <Notice tone="warning">
          {words.untagged(untagged + 1)}
          <Button size="small" onClick={() => onCorrect(untagged)}>
            {words.correctNth(untagged + 1)}
          </Button>
        </Notice>
      )}
      {failure && (
        <Notice tone="error">
          {words.nth(broken + 1) + failure.message[language]}
          <Button size="small" onClick={() => onCorrect(broken)}>
            {words.correct}
          </Button>
        </Notice>
      )}
      {!dispute && !failure && notices.length === 0 && <Notice tone="success">{words.agrees}</Notice>}
      {draft.adopted.length > 0 && (
        <Notice>
          {words.adopted(draft.adopted.length)}
          <Button size="small" onClick={() => onChange({ ...draft, adopted: [] })}>
            {words.unadopt}
          </Button>
        </Notice>
      )}
    </>
  );
}

function Review({ thread, draft, onChange }: Editing & { readonly thread: Thread }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const [, navigate] = useLocation();
  const [editing, setEditing] = useState<number>();
  const { rules } = thread.start;
  const { corrections, adopted } = draft;
  // More posts can show a thread to be of another rule set.
  const kept = (draft.rules ?? RULE_SETS[0]?.id) === rules.id ? draft.settings : undefined;
  const chosen = useMemo(() => kept && currentSettings(rules, kept), [rules, kept]);
  const settings = chosen ?? thread.start.state.settings;
  const refereed = useMemo(() => {
    const started = chosen && startMatch(rules, chosen);
    if (started && !started.ok) return undefined;
    return refereeThread(started?.value ?? thread.start, thread.posts, { corrections, adopted, language });
  }, [thread, rules, chosen, corrections, adopted, language]);
  const row = editing === undefined ? undefined : refereed?.rows[editing];
  const correct = (line: number, correction: PostCorrection | undefined) => {
    const { [line]: _, ...others } = corrections;
    onChange({ ...draft, corrections: correction ? { ...others, [line]: correction } : others });
    setEditing(undefined);
  };
  const broken = refereed?.rows.findIndex(({ failure }) => failure) ?? -1;
  const goOn = () => {
    if (!refereed) return;
    const looks = looksOf(refereed.match, { looks: ownLooks(refereed.match, ownCharacters()) });
    navigate(saveNewMatch(newSession(refereed.match, { looks })));
    // A thread that was not read to its end stays here, to be mended.
    if (broken < 0) onChange(EMPTY_DRAFT);
  };
  return (
    <>
      <Section title={wordsOf(rules, language).sideNames(settings).join(" vs ")}>
        {refereed && <Verdict refereed={refereed} draft={draft} onChange={onChange} onCorrect={setEditing} />}
        {[...thread.notices, ...(refereed?.notices ?? [])].map((notice) => (
          <Located key={`${notice.line} ${notice.message.en}`} tone="warning" problem={notice} />
        ))}
        <Suspense>
          <ThreadSettings
            rules={rules}
            settings={settings}
            posters={thread.posters}
            onChange={(changed) => onChange({ ...draft, settings: changed, rules: rules.id })}
          />
        </Suspense>
      </Section>
      {refereed && (
        <Section title={words.posts(refereed.rows.length)}>
          <ThreadTable
            match={refereed.match}
            rows={refereed.rows}
            isCorrected={({ post }) => post.line in corrections}
            onCorrect={setEditing}
          />
        </Section>
      )}
      <BottomBar>
        <Button variant="primary" icon={Play} disabled={!refereed} onClick={goOn}>
          {broken < 0 ? words.go : words.goUpTo(broken + 1)}
        </Button>
      </BottomBar>
      {refereed && row && editing !== undefined && (
        <RowDialog
          match={refereed.match}
          row={row}
          nth={editing + 1}
          isCorrected={row.post.line in corrections}
          onSave={(correction) => correct(row.post.line, correction)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}

export default function ThreadPage() {
  const words = useWords(WORDS);
  const [draft, store] = useStored("thread", EMPTY_DRAFT);
  const setDraft = (changed: ThreadDraft) => store(changed.text === "" ? undefined : changed);
  const setText = (text: string) => setDraft(withText(draft, text));
  const text = useDeferredValue(draft.text);
  const opened = useMemo(() => (text.trim() === "" ? undefined : openThread(RULE_SETS, text)), [text]);
  return (
    <Page title={words.title}>
      <div className={`card stack ${styles.source}`}>
        <TextArea
          label={words.label}
          hint={opened?.ok ? undefined : words.hint}
          rows={opened?.ok ? 2 : 9}
          placeholder={words.example}
          spellCheck={false}
          value={draft.text}
          onChange={setText}
        />
        <div className="row">
          <Button
            variant="quiet"
            size="small"
            icon={draft.text ? X : undefined}
            onClick={() => setText(draft.text ? "" : words.example)}
          >
            {draft.text ? words.clear : words.useExample}
          </Button>
        </div>
        {opened?.ok === false && <Located tone="error" problem={opened.refusal} />}
      </div>
      {opened?.ok && <Review thread={opened.value} draft={draft} onChange={setDraft} />}
    </Page>
  );
}
