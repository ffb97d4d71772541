import { bilingual } from "../../../text/language.ts";
import { Checkbox, NumberField, OptionalNumberField } from "../../../web/ui/fields.tsx";
import { useLanguage, useWords } from "../../../web/ui/language.ts";
import { NotesField } from "../../../web/ui/NotesField.tsx";
import { Fold } from "../../../web/ui/Page.tsx";
import { type DuelSettings, MAX_HP, MAX_NOTE_LENGTH, MAX_NOTES, STANDARD_DUEL } from "../engine/settings.ts";
import { duelText } from "../text/text.ts";
import { ImpliedLength } from "./analysis/ImpliedLength.tsx";
import { PresetPicker } from "./analysis/PresetPicker.tsx";

const WORDS = bilingual(
  {
    hp: (name: string) => `${name}のHP`,
    more: "ハウスルールを変える",
    changes: "能力変更あり",
    lock: "変更後の固定ターン数",
    lockHint: "変更したターンを含みます。原文の例は3、本文は2とも読めます。",
    heal: "回復量",
    criticalHeal: "ゾロ目の回復量",
    heals: "回復の回数",
    survivals: "凌駕の回数",
    zero: "0で「なし」",
    unlimited: "無制限",
    criticals: "クリティカルあり",
    threshold: "命中に必要な目",
    turnCap: "ターン上限",
  },
  {
    hp: (name) => `${name}'s HP`,
    more: "Change the house rules",
    changes: "Ability changes",
    lock: "Turns locked after a change",
    lockHint: "The turn of the change counts. The rule text's example has 3; its sentence can be read as 2.",
    heal: "Healing",
    criticalHeal: "Healing on a double",
    heals: "Heals each",
    survivals: "Survival rolls each",
    zero: "0 for none",
    unlimited: "No limit",
    criticals: "Criticals",
    threshold: "Hit die needed",
    turnCap: "Turn cap",
  },
);

export function RulesForm({ settings, onChange }: { settings: DuelSettings; onChange(settings: DuelSettings): void }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const bound = <Key extends keyof DuelSettings>(key: Key) => ({
    value: settings[key],
    onChange: (value: DuelSettings[Key]) => onChange({ ...settings, [key]: value }),
  });
  const [one, other] = settings.fighters;
  const amount = { min: 1, max: MAX_HP };
  const uses = { min: 0, max: 99, blank: words.unlimited, hint: words.zero };
  const setFighters = bound("fighters").onChange;
  const setLock = bound("abilityLock").onChange;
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
        {[...new Set(duelText.words[language].terms(settings).slice(1))].map((term) => (
          <li key={term}>{term}</li>
        ))}
      </ul>
      <Fold title={words.more}>
        <div className="columns">
          <NumberField label={words.heal} {...amount} {...bound("healAmount")} />
          <NumberField label={words.criticalHeal} {...amount} {...bound("criticalHealAmount")} />
          <OptionalNumberField label={words.heals} {...uses} {...bound("healLimit")} />
          <OptionalNumberField label={words.survivals} {...uses} {...bound("survivalLimit")} />
          <NumberField label={words.threshold} min={1} max={10} {...bound("hitThreshold")} />
          <OptionalNumberField label={words.turnCap} min={1} max={999} blank={words.unlimited} {...bound("turnCap")} />
        </div>
        <Checkbox label={words.criticals} {...bound("criticals")} />
        <Checkbox
          label={words.changes}
          value={settings.abilityLock !== null}
          onChange={(allowed) => setLock(allowed ? STANDARD_DUEL.abilityLock : null)}
        />
        {settings.abilityLock !== null && (
          <NumberField
            label={words.lock}
            hint={words.lockHint}
            min={1}
            max={99}
            value={settings.abilityLock}
            onChange={setLock}
          />
        )}
        <NotesField maxLines={MAX_NOTES} maxLength={MAX_NOTE_LENGTH} {...bound("notes")} />
      </Fold>
      <ImpliedLength settings={settings} />
    </>
  );
}
