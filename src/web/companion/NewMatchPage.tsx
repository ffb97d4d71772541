import { Play, RotateCcw } from "lucide-react";
import { useMemo } from "react";
import { useLocation } from "wouter";
import { findRuleSet } from "../../games/index.ts";
import { startMatch } from "../../match/match.ts";
import { unwrap } from "../../rules/result.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { bilingual } from "../../text/language.ts";
import { wordsOf } from "../../text/rule-text.ts";
import { NotFound } from "../app/NotFound.tsx";
import { BotSelect } from "../match/BotSelect.tsx";
import { SetupForm, settingsProblem } from "../match/SetupForm.tsx";
import { useScreens } from "../match/use-screens.ts";
import { Button } from "../ui/Button.tsx";
import { Form } from "../ui/Form.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { BottomBar, Page, Section } from "../ui/Page.tsx";
import { useStored } from "../ui/stored.ts";
import { OptionsForm } from "./OptionsForm.tsx";
import { saveNewMatch } from "./saved-match.ts";
import { DEFAULT_OPTIONS, newSession, playUnasked } from "./session.ts";

const WORDS = bilingual(
  { title: (rules: string) => `${rules}を手元で判定`, options: "進め方", start: "はじめる", reset: "初期設定に戻す" },
  {
    title: (rules) => `${rules} on this device`,
    options: "How to play it",
    start: "Start",
    reset: "Back to the defaults",
  },
);

function Setup({ rules }: { readonly rules: RuleSet }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const [, navigate] = useLocation();
  const screens = useScreens(rules);
  const initial = useMemo(() => ({ ...DEFAULT_OPTIONS, ...screens.initialLineup(language) }), [screens, language]);
  // Kept, so that a reload loses nothing and the next match starts from the last one.
  const [draft, setDraft] = useStored(`setup.${rules.id}.${rules.version}`, initial);
  const { settings, ...options } = draft;
  const problem = settingsProblem(screens, settings, language);
  const bots = settings.fighters.map((_, index) => options.bots[index] ?? null);

  const start = () => {
    if (problem) return;
    const session = newSession(unwrap(startMatch(rules, settings)), { ...options, bots });
    navigate(saveNewMatch({ ...session, match: playUnasked(session.match, session) }), { replace: true });
  };
  const setBot = (index: number, bot: string | null) =>
    setDraft({ ...draft, bots: bots.with(index, bot), typedDice: draft.typedDice && bot === null });

  return (
    <Page title={words.title(wordsOf(rules, language).title)}>
      <Form onSubmit={start}>
        <SetupForm
          screens={screens}
          lineup={draft}
          onChange={(lineup, removed) =>
            setDraft({ ...draft, ...lineup, bots: bots.filter((_, index) => index !== removed) })
          }
          seat={(index) => (
            <BotSelect
              rules={rules}
              name={settings.fighters[index]?.name ?? ""}
              value={bots[index] ?? null}
              onChange={(bot) => setBot(index, bot)}
            />
          )}
        />
        <Section title={words.options}>
          <OptionsForm
            options={options}
            hasMootRolls={screens.hasMootRolls ?? false}
            onChange={(changed) => setDraft({ ...draft, ...changed })}
          />
        </Section>
        {draft !== initial && (
          <Button variant="quiet" size="small" icon={RotateCcw} onClick={() => setDraft(undefined)}>
            {words.reset}
          </Button>
        )}
        <BottomBar>
          {problem ? (
            <Notice tone="error">{problem}</Notice>
          ) : (
            <Button type="submit" variant="primary" size="large" icon={Play}>
              {words.start}
            </Button>
          )}
        </BottomBar>
      </Form>
    </Page>
  );
}

export default function NewMatchPage({ params }: { readonly params: { rules: string } }) {
  const rules = findRuleSet(params.rules);
  return rules ? <Setup rules={rules} /> : <NotFound />;
}
