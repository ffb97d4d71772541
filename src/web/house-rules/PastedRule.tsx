import { useMemo, useState } from "react";
import { RULE_SETS } from "../../games/index.ts";
import { type HouseRule, unpackHouseRule } from "../../text/house-rule.ts";
import { codeIn } from "../../text/house-rule-post.ts";
import { bilingual } from "../../text/language.ts";
import { wordsOf } from "../../text/rule-text.ts";
import type { RuleScreens } from "../match/screens.ts";
import { Button, LinkButton } from "../ui/Button.tsx";
import { TextArea } from "../ui/fields.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import styles from "./house-rules.module.css";
import { KeepButton } from "./KeepButton.tsx";
import { sampleOf } from "./lineup.ts";
import { RuleLines } from "./RuleLines.tsx";

const WORDS = bilingual(
  {
    label: "届いたリンクかテキストを貼り付け",
    noCode: "ルールのコードが見つかりません。リンクか、「[mogisen-rule:」で始まる最後の行まで貼り付けてください。",
    other: (rules: string) => `これは${rules}のルールなので、ここでは使えません。`,
    open: "そのルールを開く",
    use: "このルールを使う",
  },
  {
    label: "Paste a rule's link or text",
    noCode:
      'No rule\'s code is in this. Paste a link, or the text down to its last line, which begins "[mogisen-rule:".',
    other: (rules) => `This rule is for another rule set: ${rules}.`,
    open: "Open that rule",
    use: "Use this rule",
  },
);

interface PastedRuleProps {
  readonly screens: RuleScreens;
  onUse(rule: HouseRule): void;
}

function Found({ screens, onUse, code }: PastedRuleProps & { readonly code: string }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const unpacked = useMemo(() => unpackHouseRule(RULE_SETS, code), [code]);
  if (!unpacked.ok) return <Notice tone="error">{unpacked.refusal.message[language]}</Notice>;
  const { rule, rules } = unpacked.value;
  if (rules.id !== screens.rules.id) {
    return (
      <Notice tone="warning">
        {words.other(wordsOf(rules, language).title)}
        <LinkButton size="small" href={`/house-rule/${code}`}>
          {words.open}
        </LinkButton>
      </Notice>
    );
  }
  const sample = sampleOf(screens, rule, language);
  if (!sample.ok) return <Notice tone="error">{sample.refusal.message[language]}</Notice>;
  return (
    <>
      <h3 className={styles.name}>{rule.name}</h3>
      <RuleLines rules={rules} settings={sample.value} />
      <KeepButton rule={rule} />
      <Button variant="primary" onClick={() => onUse(rule)}>
        {words.use}
      </Button>
    </>
  );
}

export function PastedRule(props: PastedRuleProps) {
  const words = useWords(WORDS);
  const [pasted, setPasted] = useState("");
  const code = useMemo(() => codeIn(pasted), [pasted]);
  return (
    <>
      <TextArea label={words.label} rows={3} spellCheck={false} value={pasted} onChange={setPasted} />
      {code !== undefined ? (
        <Found {...props} code={code} />
      ) : (
        pasted.trim() && <Notice tone="error">{words.noCode}</Notice>
      )}
    </>
  );
}
