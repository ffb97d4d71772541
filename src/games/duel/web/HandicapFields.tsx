import { bilingual } from "../../../text/language.ts";
import { spell } from "../../../text/script/cursor.ts";
import type { SettingsFormProps } from "../../../web/match/screens.ts";
import { NumberField } from "../../../web/ui/fields.tsx";
import { useLanguage, useWords } from "../../../web/ui/language.ts";
import { Fold } from "../../../web/ui/Page.tsx";
import type { Duel } from "../engine/game.ts";
import { HANDICAP_KEYS, HANDICAP_LIMITS, type HandicapKey, handicapOf } from "../engine/handicaps.ts";
import { HANDICAP_NAMES } from "../text/keywords.ts";

const WORDS = bilingual(
  {
    title: "ハンデを付ける",
    label: (name: string, handicap: string) => `${name}の${handicap}`,
    hitModifier: "命中ダイスに足します。ゾロ目かどうかは、足す前の目で見ます。",
    damageModifier: "命中したときのダメージに、クリティカルの後で足します。0より下にはなりません。",
  },
  {
    title: "Handicaps",
    label: (name, handicap) => `${name}'s ${handicap.toLowerCase()}`,
    hitModifier: "Added to the hit die. Doubles are judged without it.",
    damageModifier: "Added to a hit's damage, after any critical and down to 0.",
  },
);

export function HandicapFields({ settings, onChange }: SettingsFormProps<Duel>) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const set = (key: HandicapKey, fighter: number, amount: number) => {
    const { [key]: both = [0, 0], ...rest } = settings;
    const changed = both.with(fighter, amount);
    onChange({ ...rest, ...(changed.some((each) => each !== 0) && { [key]: changed }) });
  };
  return (
    <Fold title={words.title}>
      {HANDICAP_KEYS.map((key) => (
        <div key={key}>
          <div className="columns">
            {settings.fighters.map(({ name }, fighter) => (
              <NumberField
                key={fighter}
                label={words.label(name, spell(HANDICAP_NAMES[key], language))}
                min={-HANDICAP_LIMITS[key]}
                max={HANDICAP_LIMITS[key]}
                value={handicapOf(settings, fighter)[key]}
                onChange={(amount) => set(key, fighter, amount)}
              />
            ))}
          </div>
          <small className="muted">{words[key]}</small>
        </div>
      ))}
    </Fold>
  );
}
