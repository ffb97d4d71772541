import { ArrowUp, Swords } from "lucide-react";
import { useEffect } from "react";
import { findRuleSet } from "../../games/index.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { bilingual } from "../../text/language.ts";
import { textOf } from "../../text/rule-text.ts";
import { NotFound } from "../app/NotFound.tsx";
import { useScreens } from "../match/use-screens.ts";
import { LinkButton } from "../ui/Button.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Page } from "../ui/Page.tsx";
import { RuleBlocks } from "./RuleBlocks.tsx";
import styles from "./rules.module.css";

const WORDS = bilingual(
  {
    title: (rules: string) => `${rules}のルール`,
    contents: "目次",
    toContents: "目次へ",
    practice: "CPUと練習してみる",
    unofficial: "Mogisenは非公式のファンツールです。元のルールで決まっていない点は「Mogisenの解釈」として示します。",
  },
  {
    title: (rules) => `${rules}: the rules`,
    contents: "Contents",
    toContents: "Contents",
    practice: "Practise against a bot",
    unofficial:
      "Mogisen is an unofficial fan tool. Points that the original rules leave open are marked as our rulings.",
  },
);

function goToSection(id: string | undefined): void {
  const section = document.getElementById(`rule-${id}`);
  section?.scrollIntoView();
  section?.querySelector("h2")?.focus({ preventScroll: true });
}

function Rules({ rules, section: opened }: { readonly rules: RuleSet; readonly section?: string }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { RuleExercise, trial } = useScreens(rules);
  const text = textOf(rules);
  useEffect(() => {
    // After the app's own scroll to the top.
    requestAnimationFrame(() => goToSection(opened));
  }, [opened]);
  const sections = text.rulebook[language];
  const page = `/rules/${rules.id}`;
  const practice = trial && (
    <LinkButton variant="primary" icon={Swords} href={`/try/${rules.id}`}>
      {words.practice}
    </LinkButton>
  );
  // A link to the address that is already open navigates nowhere, so each one also scrolls by itself.
  return (
    <Page title={words.title(text.words[language].title)}>
      <p className="muted">{words.unofficial}</p>
      <nav aria-label={words.contents} className={`row ${styles.contents}`}>
        {sections.map(({ id, title }) => (
          <LinkButton key={id} size="small" href={`${page}/${id}`} onClick={() => goToSection(id)}>
            {title}
          </LinkButton>
        ))}
      </nav>
      {practice}
      {sections.map((section) => (
        <section key={section.id} id={`rule-${section.id}`} className="card stack">
          <div className={styles.heading}>
            <h2 tabIndex={-1}>{section.title}</h2>
            <LinkButton variant="quiet" size="small" icon={ArrowUp} href={page} onClick={() => scrollTo(0, 0)}>
              {words.toContents}
            </LinkButton>
          </div>
          <RuleBlocks section={section} />
          {RuleExercise && <RuleExercise section={section.id} />}
        </section>
      ))}
      {practice}
    </Page>
  );
}

export default function RulesPage({ params }: { readonly params: { rules: string; section?: string } }) {
  const rules = findRuleSet(params.rules);
  return rules ? <Rules rules={rules} section={params.section} /> : <NotFound />;
}
