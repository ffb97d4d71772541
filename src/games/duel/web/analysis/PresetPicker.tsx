import { bilingual } from "../../../../text/language.ts";
import { Segmented } from "../../../../web/ui/fields.tsx";
import { useWords } from "../../../../web/ui/language.ts";
import { DUEL_PRESET_IDS, type DuelPresetId, presetOf, withPreset } from "../../engine/presets.ts";
import type { DuelSettings } from "../../engine/settings.ts";
import { PRESET_WORDS } from "../../text/presets.ts";

const WORDS = bilingual(
  { label: "ルールのセット", own: "ハウスルールで遊びます。" },
  { label: "Preset", own: "These rules are your own." },
);

export function PresetPicker({
  settings,
  onChange,
}: {
  settings: DuelSettings;
  onChange(settings: DuelSettings): void;
}) {
  const [words, presets] = [useWords(WORDS), useWords(PRESET_WORDS)];
  const preset = presetOf(settings);
  return (
    <Segmented<DuelPresetId | undefined>
      label={words.label}
      hint={preset ? presets[preset].about : words.own}
      options={DUEL_PRESET_IDS.map((id) => ({ value: id, label: presets[id].name }))}
      value={preset}
      onChange={(id) => id && onChange(withPreset(settings, id))}
    />
  );
}
