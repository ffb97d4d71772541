import { Play } from "lucide-react";
import { useMemo } from "react";
import { useLocation } from "wouter";
import { findRuleSet } from "../../games/index.ts";
import { startMatch } from "../../match/match.ts";
import { unwrap } from "../../rules/result.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { withoutStart } from "../../rules/start.ts";
import { bilingual } from "../../text/language.ts";
import { wordsOf } from "../../text/rule-text.ts";
import { NotFound } from "../app/NotFound.tsx";
import { BotSelect } from "../match/BotSelect.tsx";
import { SetupPage } from "../match/SetupPage.tsx";
import { useScreens } from "../match/use-screens.ts";
import { useSetupDraft } from "../match/use-setup-draft.ts";
import { useLanguage, useWords } from "../ui/language.ts";
import { OptionsForm } from "./OptionsForm.tsx";
import { saveNewMatch } from "./saved-match.ts";
import { DEFAULT_OPTIONS, newSession, playUnasked } from "./session.ts";
import { type MatchDraft, withBots } from "./setup-draft.ts";

const WORDS = bilingual(
  { title: (rules: string) => `${rules}を手元で判定`, start: "はじめる" },
  {
    title: (rules) => `${rules} on this device`,
    start: "Start",
  },
);

function Setup({ rules }: { readonly rules: RuleSet }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const [, navigate] = useLocation();
  const screens = useScreens(rules);
  const initial = useMemo(
    (): MatchDraft => ({ ...DEFAULT_OPTIONS, ...screens.initialLineup(language) }),
    [screens, language],
  );
  const { draft, setDraft, reset } = useSetupDraft("setup", rules, initial);
  const { settings, typedDiceAmongPeople: _, ...options } = draft;
  const bots = settings.fighters.map((_, index) => options.bots[index] ?? null);

  const start = () => {
    const session = newSession(unwrap(startMatch(rules, settings)), { ...options, bots });
    // The next match keeps these rules, but not this one's position.
    if (settings.start) setDraft({ ...draft, settings: withoutStart(settings) });
    navigate(saveNewMatch({ ...session, match: playUnasked(session.match, session) }), { replace: true });
  };

  return (
    <SetupPage
      title={words.title(wordsOf(rules, language).title)}
      screens={screens}
      lineup={draft}
      onChange={(lineup, removed) =>
        setDraft(
          withBots(
            { ...draft, ...lineup },
            bots.filter((_, index) => index !== removed),
          ),
        )
      }
      seat={(index) => (
        <BotSelect
          rules={rules}
          name={settings.fighters[index]?.name ?? ""}
          value={bots[index] ?? null}
          onChange={(bot) => setDraft(withBots(draft, bots.with(index, bot)))}
        />
      )}
      submit={{ label: words.start, icon: Play }}
      onSubmit={start}
      onReset={reset}
    >
      <OptionsForm
        options={options}
        hasMootRolls={screens.hasMootRolls ?? false}
        onChange={(changed) => setDraft({ ...draft, ...changed })}
      />
    </SetupPage>
  );
}

export default function NewMatchPage({ params }: { readonly params: { rules: string } }) {
  const rules = findRuleSet(params.rules);
  return rules ? <Setup rules={rules} /> : <NotFound />;
}
