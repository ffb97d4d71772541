import type { Terms } from "../../../room/terms.ts";
import { bilingual, type Language } from "../../../text/language.ts";
import { wordsOf } from "../../../text/rule-text.ts";
import type { RuleScreens } from "../../match/screens.ts";
import { useScreens } from "../../match/use-screens.ts";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Badge } from "../../ui/Notice.tsx";
import { startTime } from "../names.ts";
import { useVisit } from "../visit.ts";
import { lastAccepted } from "./changes.ts";
import { SPAN } from "./TermsForm.tsx";
import styles from "./TermsSheet.module.css";

const WORDS = bilingual(
  {
    rules: (title: string) => `ルール：${title}`,
    stage: (stage: string) => `舞台：${stage}`,
    start: (time?: string) => `開始：${time ?? "全員が同意したとき"}`,
    dice: { server: "ダイス：サーバーが振る（決着後に検証できます）", typed: "ダイス：本人が出目を手入力" },
    odds: (shown: boolean) => `確率の表示：${shown ? "あり" : "なし"}`,
    hints: (allowed: boolean) => `ヒント：${allowed ? "あり" : "なし"}`,
    absence: (span: string) => `不在：${span}返事がなければ、代わりの人を招くか、退場にできる`,
    absenceInEvent: "不在：時間切れの負けはなく、どうするかは主催者が決める",
    changed: "変更",
    removed: "削除",
  },
  {
    rules: (title) => `Rules: ${title}`,
    stage: (stage) => `Setting: ${stage}`,
    start: (time) => `Start: ${time ?? "once everyone has accepted"}`,
    dice: { server: "Dice: the server rolls, and can be checked afterwards", typed: "Dice: typed in by their owners" },
    odds: (shown) => `Odds: ${shown ? "shown" : "hidden"}`,
    hints: (allowed) => `Hints: ${allowed ? "allowed" : "off"}`,
    absence: (span) => `Absence: a seat that is silent for ${span} can be reissued or retired`,
    absenceInEvent: "Absence: nobody loses on time, and the organiser decides",
    changed: "Changed",
    removed: "Removed",
  },
);

function linesOf({ rules, hasHints }: RuleScreens, terms: Terms, inEvent: boolean, language: Language) {
  const [words, ruleWords] = [WORDS[language], wordsOf(rules, language)];
  const lines = [
    words.rules(ruleWords.title),
    ...(terms.stage ? [words.stage(terms.stage)] : []),
    ...ruleWords.houseRules(terms.settings),
    words.start(terms.startsAt === null ? undefined : startTime(terms.startsAt, language)),
    words.dice[terms.dice],
    words.odds(terms.odds),
    ...(hasHints ? [words.hints(terms.hints)] : []),
    inEvent ? words.absenceInEvent : words.absence(SPAN[language](terms.absenceHours)),
  ];
  return lines.map((line) => {
    const [, name = "", value = line] = /^(.+?)(?:：|: )(.*)$/s.exec(line) ?? [];
    return { line, name, value };
  });
}

/** Every term, with those marked that differ from what the reader last accepted. */
export function TermsSheet() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { room, player } = useVisit();
  const screens = useScreens(room.rules);
  const inEvent = Boolean(room.organiser?.event);
  const lines = linesOf(screens, room.terms, inEvent, language);
  const before = linesOf(screens, lastAccepted(room, player) ?? room.terms, inEvent, language);
  const changed = lines.filter(({ line }) => !before.some((old) => old.line === line));
  const removed = before.filter(
    (old) => !lines.some(({ line }) => line === old.line) && !changed.some(({ name }) => name === old.name),
  );
  return (
    <dl className={styles.terms}>
      {[...lines, ...removed].map((term, index) => (
        <div key={`${index}/${term.name}`}>
          <dt>{term.name}</dt>
          <dd>
            {removed.includes(term) ? <s>{term.value}</s> : term.value}{" "}
            {changed.includes(term) && <Badge tone="warning">{words.changed}</Badge>}
            {removed.includes(term) && <Badge tone="warning">{words.removed}</Badge>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
