import { nameKey } from "../../../rules/names.ts";
import type { Game, RuleSet } from "../../../rules/rule-set.ts";
import { bilingual } from "../../../text/language.ts";
import { HouseRulesForm } from "../../house-rules/HouseRulesForm.tsx";
import { settingsProblem } from "../../match/SetupForm.tsx";
import { useScreens } from "../../match/use-screens.ts";
import { Select } from "../../ui/fields.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import { Fold } from "../../ui/Page.tsx";

const WORDS = bilingual(
  { change: "対戦者・ルールを変える", fighter: (nth: number) => `対戦者${nth}` },
  { change: "Change the fighters or the rules", fighter: (nth) => `Fighter ${nth}` },
);

interface ThreadSettingsProps {
  readonly rules: RuleSet;
  readonly settings: Game["settings"];
  readonly posters: readonly string[];
  onChange(settings: Game["settings"]): void;
}

export function ThreadSettings({ rules, settings, posters, onChange }: ThreadSettingsProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const screens = useScreens(rules);
  const { fighters } = settings;
  const own = fighters.map(({ name }) => name);
  const names = [...own, ...posters.filter((poster) => !own.some((name) => nameKey(name) === nameKey(poster)))];
  // Picking the other fighter's name swaps the two.
  const rename = (index: number, name: string) => {
    const renamed = own.map((each, at) => (at === index ? name : each === name ? (own[index] ?? each) : each));
    onChange({ ...settings, fighters: fighters.map((fighter, at) => ({ ...fighter, name: renamed[at] ?? "" })) });
  };
  const problem = settingsProblem(screens, settings, language);
  return (
    <>
      <Fold title={words.change}>
        <div className="columns">
          {own.map((name, index) => (
            <Select
              key={words.fighter(index + 1)}
              label={words.fighter(index + 1)}
              value={name}
              options={names.map((value) => ({ value, label: value }))}
              onChange={(picked) => rename(index, picked)}
            />
          ))}
        </div>
        <HouseRulesForm
          fixedSeats
          screens={screens}
          lineup={{ settings, looks: [] }}
          onChange={(lineup) => onChange(lineup.settings)}
        />
      </Fold>
      {problem && <Notice tone="error">{problem}</Notice>}
    </>
  );
}
