import { Trash2, UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import type { Look } from "../../match/look.ts";
import type { Game } from "../../rules/rule-set.ts";
import { bilingual, type Language } from "../../text/language.ts";
import { causeOfIssue } from "../../text/settings/issue.ts";
import { OwnCharacters } from "../characters/OwnCharacters.tsx";
import { HouseRulesForm } from "../house-rules/HouseRulesForm.tsx";
import { Button } from "../ui/Button.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Section } from "../ui/Page.tsx";
import { withFighter, withNewcomer, withOneLess, withOneMore } from "./lineup.ts";
import styles from "./SetupForm.module.css";
import type { Fighter, Lineup, RuleScreens } from "./screens.ts";
import { lookOf } from "./table.ts";

const WORDS = bilingual(
  {
    fighters: "対戦者",
    rules: "ルール",
    add: "対戦者を増やす",
    remove: (name: string) => `${name}を外す`,
    sameNames: "対戦者には別々の名前を付けてください。",
    badName: "名前を1〜40文字で入れてください。",
    invalid: (path: string) => `設定に使えない値があります（${path}）。`,
  },
  {
    fighters: "Fighters",
    rules: "Rules",
    add: "Add a fighter",
    remove: (name) => `Remove ${name}`,
    sameNames: "The fighters need different names.",
    badName: "Each name needs 1 to 40 characters.",
    invalid: (path) => `A setting has a value that is not allowed (${path}).`,
  },
);

/** Why these settings cannot start a match, if they cannot. */
export function settingsProblem<G extends Game>(screens: RuleScreens<G>, settings: G["settings"], language: Language) {
  const [issue] = screens.rules.settingsSchema.safeParse(settings).error?.issues ?? [];
  if (!issue) return undefined;
  const words = WORDS[language];
  if (issue.message === "distinct-names") return words.sameNames;
  if (issue.path.at(-1) === "name") return words.badName;
  return (
    causeOfIssue(issue, language) ??
    screens.settingsIssue?.(issue.message, language) ??
    words.invalid(issue.path.join("."))
  );
}

export interface SetupFormProps<G extends Game> {
  readonly screens: RuleScreens<G>;
  readonly lineup: Lineup<G>;
  /** `removed` is the index of a fighter who was just taken out, for callers who keep more about each seat. */
  onChange(lineup: Lineup<G>, removed?: number): void;
  /** More controls under each fighter, such as who plays them. */
  seat?(index: number): ReactNode;
  /** Shown in place of the form of a fighter whom someone else will bring. */
  standIn?(index: number): ReactNode;
  /** What a fighter is called here, if not by name. */
  labelOf?(index: number): string | undefined;
}

/** The fighters and the rules of a new match. Put it in a `<Form>`, which a bad number keeps from submitting. */
export function SetupForm<G extends Game>({ screens, lineup, onChange, seat, standIn, labelOf }: SetupFormProps<G>) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { FighterForm, Advice, roster } = screens;
  const { settings, looks } = lineup;
  const { fighters } = settings;
  const setSettings = (changed: G["settings"]) => onChange({ settings: changed, looks });
  const replace = (index: number) => (fighter: Fighter<G>, look: Look) =>
    onChange(withNewcomer(lineup, index, fighter, look));
  return (
    <>
      <Section title={words.fighters}>
        <ul className={`plain-list ${styles.fighters}`}>
          {fighters.map(({ name }, index) => (
            <li key={`${index}/${fighters.length}`} className="stack">
              {standIn?.(index) || (
                <>
                  <OwnCharacters
                    screens={screens}
                    settings={settings}
                    index={index}
                    look={lookOf(lineup, index)}
                    onReplace={replace(index)}
                  />
                  <FighterForm
                    settings={settings}
                    index={index}
                    look={lookOf(lineup, index)}
                    onChange={(fighter, look) => onChange(withFighter(lineup, index, fighter, look))}
                    onReplace={replace(index)}
                  />
                </>
              )}
              {seat?.(index)}
              {roster && fighters.length > roster.min && (
                <Button
                  size="small"
                  variant="quiet"
                  icon={Trash2}
                  onClick={() => onChange(withOneLess(screens, lineup, index), index)}
                >
                  {words.remove(labelOf?.(index) ?? name)}
                </Button>
              )}
            </li>
          ))}
        </ul>
        {roster && fighters.length < roster.max && (
          <Button icon={UserPlus} onClick={() => onChange(withOneMore(screens, lineup, language))}>
            {words.add}
          </Button>
        )}
      </Section>
      {Advice && <Advice settings={settings} onChange={setSettings} />}
      <Section title={words.rules}>
        <HouseRulesForm screens={screens} lineup={{ settings, looks }} onChange={onChange} />
      </Section>
    </>
  );
}
