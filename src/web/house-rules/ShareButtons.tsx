import { Link2 } from "lucide-react";
import { useMemo } from "react";
import { type HouseRule, MAX_HOUSE_RULE_LENGTH, packHouseRule } from "../../text/house-rule.ts";
import { houseRulePost } from "../../text/house-rule-post.ts";
import { bilingual } from "../../text/language.ts";
import type { RuleScreens } from "../match/screens.ts";
import { CopyButton } from "../ui/copy.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { sampleOf } from "./lineup.ts";

const WORDS = bilingual(
  {
    link: "ルールのリンクをコピー",
    text: "テキストでコピー",
    about: (length: string, limit: string) =>
      `ルールはリンクやテキストのコードにまるごと入り（${length}文字、上限${limit}文字）、サーバーには保存されません。キャラクターは入りません。`,
  },
  {
    link: "Copy the rule's link",
    text: "Copy as text",
    about: (length, limit) =>
      `The link and the text hold the whole rule in a code (${length} of ${limit} characters), and no fighters. Nothing is stored on a server.`,
  },
);

export function ShareButtons({ screens, rule }: { readonly screens: RuleScreens; readonly rule: HouseRule }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const code = useMemo(() => packHouseRule(rule), [rule]);
  const sample = useMemo(() => sampleOf(screens, rule, language), [screens, rule, language]);
  if (!code.ok) return <Notice tone="warning">{code.refusal.message[language]}</Notice>;
  if (!sample.ok) return <Notice tone="error">{sample.refusal.message[language]}</Notice>;
  return (
    <>
      <CopyButton icon={Link2} text={`${location.origin}${location.pathname}#/house-rule/${code.value}`}>
        {words.link}
      </CopyButton>
      <CopyButton text={() => houseRulePost(screens.rules, sample.value, rule.name, code.value, language)}>
        {words.text}
      </CopyButton>
      <small className="muted">
        {words.about(code.value.length.toLocaleString(language), MAX_HOUSE_RULE_LENGTH.toLocaleString(language))}
      </small>
    </>
  );
}
