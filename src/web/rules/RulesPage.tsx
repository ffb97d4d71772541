import { useEffect } from "react";
import { findRuleSet } from "../../games/index.ts";
import { bilingual } from "../../text/language.ts";
import { NotFound } from "../app/NotFound.tsx";
import { LinkButton } from "../ui/Button.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Page } from "../ui/Page.tsx";
import { RuleBlocks } from "./RuleBlocks.tsx";
import styles from "./rules.module.css";

const WORDS = bilingual(
  {
    title: (rules: string) => `${rules}のルール`,
    contents: "目次",
    unofficial: "Mogisenは非公式のファンツールです。元のルールで決まっていない点は「Mogisenの解釈」として示します。",
  },
  {
    title: (rules) => `${rules}: the rules`,
    contents: "Contents",
    unofficial:
      "Mogisen is an unofficial fan tool. Points that the original rules leave open are marked as our rulings.",
  },
);

export default function RulesPage({ params }: { readonly params: { rules: string; section?: string } }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const text = findRuleSet(params.rules)?.text;
  useEffect(() => {
    // After the app's own scroll to the top.
    requestAnimationFrame(() => document.getElementById(`rule-${params.section}`)?.scrollIntoView());
  }, [params.section]);
  if (!text) return <NotFound />;
  const sections = text.rulebook[language];
  return (
    <Page title={words.title(text.words[language].title)}>
      <p className="muted">{words.unofficial}</p>
      <nav aria-label={words.contents} className={`row ${styles.contents}`}>
        {sections.map(({ id, title }) => (
          <LinkButton key={id} size="small" href={`/rules/${params.rules}/${id}`}>
            {title}
          </LinkButton>
        ))}
      </nav>
      {sections.map((section) => (
        <section key={section.id} id={`rule-${section.id}`} className="card stack">
          <h2>{section.title}</h2>
          <RuleBlocks section={section} />
        </section>
      ))}
    </Page>
  );
}
