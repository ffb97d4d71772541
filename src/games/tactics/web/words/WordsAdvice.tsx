import { Check } from "lucide-react";
import { useMemo, useState } from "react";
import { bilingual, listed } from "../../../../text/language.ts";
import type { SettingsFormProps } from "../../../../web/match/screens.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { Fold, Section } from "../../../../web/ui/Page.tsx";
import type { Tactics } from "../../engine/game.ts";
import { laterTerms } from "../../text/words/meanings.ts";
import { leftByHand } from "./by-hand.ts";
import { DefinitionDialog } from "./DefinitionDialog.tsx";
import { including, usefulDefinitions, withDictionary, withLaterWords } from "./definitions.ts";
import { useKeptDictionary } from "./glossary.ts";
import { DefinitionList, TermList, WordList, WordRow } from "./WordLists.tsx";

const WORDS = bilingual(
  {
    title: "シートの効果",
    later: (count: number) => `追加用語（${count}件）`,
    assumed: "オンにすると、次の意味で自動処理します。意味はMogisenの解釈です。オフの間は手動で反映します。",
    turnOn: "追加用語をオンにする",
    laterOn: (count: number) => `追加用語${count}件を自動で処理します`,
    override: "意味はMogisenの解釈です。違うときは、同じ名前の用語を辞書で定義してください。",
    kept: "このブラウザの辞書にある定義",
    useKept: "これらの定義を使う",
    byHand: (count: number) => `手動の効果（${count}件）`,
    byHandAbout: "意味を決めておくと、自動で処理します。このままなら、対戦中に手動で反映します。",
    place: (fighter: string, entry: string) => `${fighter}の${entry}`,
    define: "定義する",
    defineOf: (effect: string) => `${effect}を定義する`,
  },
  {
    title: "The sheets' effects",
    later: (count) => `Later words (${count})`,
    assumed: "Turned on, they are refereed with these meanings, which Mogisen assumes. Until then they are by hand.",
    turnOn: "Turn the later words on",
    laterOn: (count) => `Later words that are refereed: ${count}`,
    override: "Mogisen assumes these meanings. For another, define a term of the same name in the dictionary.",
    kept: "Definitions in this browser's dictionary",
    useKept: "Use these definitions",
    byHand: (count) => `Effects by hand (${count})`,
    byHandAbout: "Define one, and it is refereed. Otherwise apply it in play, with an adjustment.",
    place: (fighter, entry) => `${fighter}: ${entry}`,
    define: "Define",
    defineOf: (effect) => `Define ${effect}`,
  },
);

/** What the sheets have that the referee does not know yet, each with the way to teach it. */
export function WordsAdvice({ settings, onChange }: SettingsFormProps<Tactics>) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { kept } = useKeptDictionary();
  const [defining, setDefining] = useState<string>();
  const { later, useful, known, left } = useMemo(() => {
    const useful = usefulDefinitions(settings, kept);
    const known = withDictionary(settings, including(settings.dictionary ?? [], useful));
    return { useful, known, later: laterTerms(settings.fighters, settings), left: leftByHand(known, language) };
  }, [settings, kept, language]);
  if (later.length + useful.length + left.length === 0) return null;
  return (
    <Section title={words.title}>
      {later.length > 0 && !settings.laterWords && (
        <>
          <div>
            <h3>{words.later(later.length)}</h3>
            <p className="muted">{words.assumed}</p>
          </div>
          <Button variant="primary" icon={Check} onClick={() => onChange(withLaterWords(settings, true))}>
            {words.turnOn}
          </Button>
          <TermList terms={later} settings={settings} />
        </>
      )}
      {later.length > 0 && settings.laterWords && (
        <Fold title={words.laterOn(later.length)}>
          <p className="muted">{words.override}</p>
          <TermList terms={later} settings={settings} />
        </Fold>
      )}
      {useful.length > 0 && (
        <>
          <div>
            <h3>{words.kept}</h3>
            <DefinitionList definitions={useful} />
          </div>
          <Button variant="primary" icon={Check} onClick={() => onChange(known)}>
            {words.useKept}
          </Button>
        </>
      )}
      {left.length > 0 && (
        <div>
          <h3>{words.byHand(left.length)}</h3>
          <p className="muted">{words.byHandAbout}</p>
          <WordList>
            {left.map(({ effect, places, definable }) => (
              <WordRow
                key={effect}
                word={effect}
                about={listed(
                  places.map(({ fighter, entry }) => words.place(fighter, entry)),
                  language,
                )}
              >
                {definable && (
                  <Button size="small" aria-label={words.defineOf(effect)} onClick={() => setDefining(effect)}>
                    {words.define}
                  </Button>
                )}
              </WordRow>
            ))}
          </WordList>
        </div>
      )}
      {defining !== undefined && (
        <DefinitionDialog
          settings={settings}
          effect={defining}
          onChange={onChange}
          onClose={() => setDefining(undefined)}
        />
      )}
    </Section>
  );
}
