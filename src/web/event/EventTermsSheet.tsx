import { currentSettings } from "../../match/match.ts";
import { describeEventTerms } from "../../text/event/terms.ts";
import { bilingual } from "../../text/language.ts";
import { wordsOf } from "../../text/rule-text.ts";
import { RulesButton } from "../rules/RulesButton.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import styles from "./event.module.css";
import { useEventVisit } from "./visit.ts";

const WORDS = bilingual(
  {
    rules: "試合のルール",
    stage: (stage: string) => `舞台：${stage}`,
    dice: { server: "ダイス：サーバーが振る（決着後に検証できます）", typed: "ダイス：本人が出目を手入力" },
    aids: (odds: boolean, hints: boolean) => `確率の表示：${odds ? "あり" : "なし"}${hints ? "、ヒント：あり" : ""}`,
  },
  {
    rules: "The matches' rules",
    stage: (stage) => `Setting: ${stage}`,
    dice: { server: "Dice: the server rolls, and can be checked afterwards", typed: "Dice: typed in by their owners" },
    aids: (odds, hints) => `Odds: ${odds ? "shown" : "hidden"}${hints ? ". Hints: allowed" : ""}`,
  },
);

/** All that an entrant agrees to. */
export function EventTermsSheet() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { event, rules, server } = useEventVisit();
  const { settings, stage, dice, odds, hints } = event.terms.match;
  const agreed = currentSettings(rules, settings);
  const ruleWords = wordsOf(rules, language);
  const ofRooms = [...(stage ? [words.stage(stage)] : []), words.dice[dice], words.aids(odds, hints)];
  const lines = [...ruleWords.houseRules(agreed), ...(event.terms.venue === "rooms" ? ofRooms : [])];
  const sections = describeEventTerms(event, language).filter(({ topic }) => server || topic !== "entry");
  return (
    <dl className={styles.terms}>
      <div>
        <dt>{words.rules}</dt>
        <dd>
          <RulesButton size="small" rules={rules} settings={agreed}>
            {ruleWords.title}
          </RulesButton>
        </dd>
        {lines.map((line, index) => (
          <dd key={`${index}/${line}`}>{line}</dd>
        ))}
      </div>
      {sections.map(({ topic, heading, sentences }) => (
        <div key={topic}>
          <dt>{heading}</dt>
          {(topic === "powers" ? sentences : [sentences.join(language === "ja" ? "" : " ")]).map((line) => (
            <dd key={line}>{line}</dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
