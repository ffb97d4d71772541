import { bilingual } from "../../../text/language.ts";
import { describeSettings } from "../../../text/settings/write.ts";
import { NumberField } from "../../../web/ui/fields.tsx";
import { useLanguage, useWords } from "../../../web/ui/language.ts";
import { Fold } from "../../../web/ui/Page.tsx";
import { SettingFields } from "../../../web/ui/SettingFields.tsx";
import { HOUSE_RULES, MAX_HP } from "../engine/house-rules.ts";
import type { DuelSettings } from "../engine/settings.ts";
import { duelStartFaults } from "../engine/start.ts";
import { describeHandicaps } from "../text/handicaps.ts";
import { ImpliedLength } from "./analysis/ImpliedLength.tsx";
import { PresetPicker } from "./analysis/PresetPicker.tsx";
import { HandicapFields } from "./HandicapFields.tsx";
import { StartForm } from "./StartForm.tsx";

const WORDS = bilingual(
  { hp: (name: string) => `${name}のHP`, more: "ハウスルールを変える" },
  { hp: (name) => `${name}'s HP`, more: "Change the house rules" },
);

export function RulesForm({ settings, onChange }: { settings: DuelSettings; onChange(settings: DuelSettings): void }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const [one, other] = settings.fighters;
  const amount = { min: 1, max: MAX_HP };
  const setFighters = (fighters: DuelSettings["fighters"]) => onChange({ ...settings, fighters });
  const [startFault] = duelStartFaults(settings);
  return (
    <>
      <PresetPicker settings={settings} onChange={onChange} />
      <div className="columns">
        <NumberField
          label={words.hp(one.name)}
          {...amount}
          value={one.hp}
          onChange={(hp) => setFighters([{ ...one, hp }, other])}
        />
        <NumberField
          label={words.hp(other.name)}
          {...amount}
          value={other.hp}
          onChange={(hp) => setFighters([one, { ...other, hp }])}
        />
      </div>
      <ul className="plain-list muted">
        {[...describeHandicaps(settings, language), ...new Set(describeSettings(HOUSE_RULES, settings, language))].map(
          (rule) => (
            <li key={rule}>{rule}</li>
          ),
        )}
      </ul>
      <div>
        <Fold title={words.more}>
          <SettingFields compact table={HOUSE_RULES} settings={settings} onChange={onChange} />
        </Fold>
        <HandicapFields settings={settings} onChange={onChange} />
        <StartForm settings={settings} onChange={onChange} />
      </div>
      {!startFault && <ImpliedLength settings={settings} />}
    </>
  );
}
