import { BookOpen, FlaskConical, Smartphone, Users } from "lucide-react";
import { useMemo } from "react";
import { useLocation } from "wouter";
import { RULE_SETS } from "../../games/index.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { type HouseRule, unpackHouseRule } from "../../text/house-rule.ts";
import { bilingual } from "../../text/language.ts";
import { textOf, wordsOf } from "../../text/rule-text.ts";
import { NotFound } from "../app/NotFound.tsx";
import { useScreens } from "../match/use-screens.ts";
import { RuleBlocks } from "../rules/RuleBlocks.tsx";
import { LinkButton } from "../ui/Button.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Page, Section } from "../ui/Page.tsx";
import { sendToSetup } from "./arriving.ts";
import { KeepButton } from "./KeepButton.tsx";
import { sampleOf } from "./lineup.ts";
import { MatchLength } from "./MatchLength.tsx";
import { RuleLines } from "./RuleLines.tsx";
import { ShareButtons } from "./ShareButtons.tsx";

const WORDS = bilingual(
  {
    about: (rules: string) => `${rules}のハウスルールです。対戦者は次の画面で決めます。`,
    summary: "取り決め",
    samples: "見本のキャラクターで試した長さなので、シートしだいで変わります。",
    general: (rules: string) => `${rules}の基本ルールを読む`,
    play: "このルールで遊ぶ",
    local: "手元で判定",
    room: "部屋を作る",
    lab: "研究室で調べる",
    share: "ほかの人に渡す",
  },
  {
    about: (rules) => `A house rule for ${rules}. You choose the fighters on the next screen.`,
    summary: "House rules",
    samples: "That is with ready-made fighters, so your own sheets will change it.",
    general: (rules) => `${rules}: read the general rules`,
    play: "Play by this rule",
    local: "On this device",
    room: "Open a room",
    lab: "Try it in the lab",
    share: "Pass it on",
  },
);

function SharedRule({ rules, rule }: { readonly rules: RuleSet; readonly rule: HouseRule }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const screens = useScreens(rules);
  const sample = useMemo(() => sampleOf(screens, rule, language), [screens, rule, language]);
  if (!sample.ok) return <NotFound why={sample.refusal.message[language]} />;
  const { title } = wordsOf(rules, language);
  const sections = textOf(rules).rulebookFor?.(sample.value, language);
  const setup = (screen: string) => ({ href: `/${screen}/${rules.id}`, onClick: () => sendToSetup(rule) });
  return (
    <Page title={rule.name}>
      <p className="muted">{words.about(title)}</p>
      <Section title={words.summary}>
        <RuleLines rules={rules} settings={sample.value} />
        <MatchLength rules={rules} settings={sample.value} remark={screens.FighterSheet && words.samples} />
        {!sections && (
          <LinkButton size="small" variant="quiet" icon={BookOpen} href={`/rules/${rules.id}`}>
            {words.general(title)}
          </LinkButton>
        )}
      </Section>
      <Section title={words.play}>
        <LinkButton variant="primary" icon={Smartphone} {...setup("new")}>
          {words.local}
        </LinkButton>
        {HAS_ROOMS && (
          <LinkButton icon={Users} {...setup("new-room")}>
            {words.room}
          </LinkButton>
        )}
        <LinkButton icon={FlaskConical} {...setup("lab")}>
          {words.lab}
        </LinkButton>
        <KeepButton rule={rule} />
      </Section>
      {sections?.map((section) => (
        <Section key={section.id} title={section.title}>
          <RuleBlocks section={section} />
        </Section>
      ))}
      <Section title={words.share}>
        <ShareButtons screens={screens} rule={rule} />
      </Section>
    </Page>
  );
}

export default function HouseRulePage() {
  const language = useLanguage();
  const code = useLocation()[0].slice("/house-rule/".length);
  const unpacked = useMemo(() => unpackHouseRule(RULE_SETS, code), [code]);
  return unpacked.ok ? (
    <SharedRule key={code} {...unpacked.value} />
  ) : (
    <NotFound why={unpacked.refusal.message[language]} />
  );
}
