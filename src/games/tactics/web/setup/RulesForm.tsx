import { bilingual } from "../../../../text/language.ts";
import { spell } from "../../../../text/script/cursor.ts";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { Fold } from "../../../../web/ui/Page.tsx";
import { SettingFields } from "../../../../web/ui/SettingFields.tsx";
import { useStored } from "../../../../web/ui/stored.ts";
import { type Field, fieldSchema } from "../../engine/board/field.ts";
import type { FieldId } from "../../engine/board/fields.ts";
import { CAP_RULES, FREE_RULES, HOUSE_RULES } from "../../engine/model/house-rules.ts";
import { fieldOf, type TacticsSettings } from "../../engine/model/settings.ts";
import { EFFECT_NAMES, EFFECT_SUMMARIES } from "../../text/field-names.ts";
import { GlossaryForm } from "../words/GlossaryForm.tsx";
import { AltitudeFields } from "./AltitudeFields.tsx";
import { FieldEditor } from "./FieldEditor.tsx";
import { FieldPicker } from "./FieldPicker.tsx";
import { needsRoles, onField, type SetAside } from "./lineup.ts";
import { ProfileForm } from "./ProfileForm.tsx";
import styles from "./RulesForm.module.css";
import { SidesForm } from "./SidesForm.tsx";
import { StartForm } from "./StartForm.tsx";

const WORDS = bilingual(
  {
    altitude: "高度",
    range: (min: number, max: number) => (min === max ? "地上のみ" : `${min}〜${max}`),
    walls: "壁",
    wallsAbout: "移動と射線をさえぎる",
    sides: "陣営",
    more: "舞台・高度・ターン上限など",
    profile: (count: number) => `戦闘の数値を変える${count > 0 ? `（${count}件）` : ""}`,
  },
  {
    altitude: "Altitude",
    range: (min, max) => (min === max ? "Ground level only" : `${min} to ${max}`),
    walls: "Walls",
    wallsAbout: "They stop movement and sight",
    sides: "Sides",
    more: "Setting, altitude, turn cap and more",
    profile: (count) => `Change the combat numbers${count > 0 ? ` (${count})` : ""}`,
  },
);

const { stage, turnCap, ...AFTER_CAP } = HOUSE_RULES;

const BLANK_FIELD = fieldSchema.parse({ rows: 6, columns: 6 });

function FieldFacts({ field: { altitude, walls, effects } }: { readonly field: Field }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const facts = [
    [words.altitude, words.range(altitude.min, altitude.max)],
    ...(walls.length > 0 ? [[words.walls, words.wallsAbout]] : []),
    ...effects.map((effect) => [spell(EFFECT_NAMES[effect], language), EFFECT_SUMMARIES[effect][language]]),
  ];
  return (
    <ul className={`plain-list ${styles.about}`}>
      {facts.map(([name, about]) => (
        <li key={name}>
          <b>{name}</b> {about}
        </li>
      ))}
    </ul>
  );
}

export function RulesForm({
  settings,
  onChange,
}: {
  settings: TacticsSettings;
  onChange(settings: TacticsSettings): void;
}) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  // Kept apart, so that a look at another field does not lose the drawing.
  const [drawn, setDrawn] = useStored("custom-field.1", BLANK_FIELD);
  const [aside, setAside] = useStored<SetAside>("sides-aside.1", {});
  const { field, fighters, profile } = settings;
  const custom = typeof field === "string" ? undefined : fieldOf(settings);
  const setField = (chosen: FieldId | Field) => {
    if (typeof chosen !== "string") setDrawn(chosen);
    const changed = onField(settings, chosen, language, aside);
    setAside(changed.aside);
    onChange(changed.settings);
  };
  const setAltitude = (altitude: Field["altitude"]) => {
    const own = fieldOf({ field, altitude: null }).altitude;
    onChange({ ...settings, altitude: altitude.min === own.min && altitude.max === own.max ? null : altitude });
  };
  const setCapResult = (capResult: TacticsSettings["capResult"]) => {
    const { capResult: _before, ...rest } = settings;
    onChange(capResult === "hp-share" ? { ...rest, capResult } : rest);
  };
  return (
    <>
      <FieldPicker value={field} custom={custom ?? drawn} onChange={setField} />
      {custom ? <FieldEditor field={custom} onChange={setField} /> : <FieldFacts field={fieldOf(settings)} />}
      <div>
        <Fold
          title={words.sides}
          open={fighters.length > 2 || fighters.some(({ side }) => side !== null) || needsRoles(settings)}
        >
          <SidesForm settings={settings} onChange={onChange} />
        </Fold>
        <Fold title={words.more}>
          <SettingFields table={{ stage }} settings={settings} onChange={onChange} />
          {!custom && <AltitudeFields value={fieldOf(settings).altitude} onChange={setAltitude} />}
          <SettingFields table={{ turnCap }} settings={settings} onChange={onChange} />
          {settings.turnCap !== null && (
            <SettingFields
              table={CAP_RULES}
              settings={{ capResult: settings.capResult ?? "draw" }}
              onChange={({ capResult }) => setCapResult(capResult)}
            />
          )}
          <SettingFields table={{ ...AFTER_CAP, ...FREE_RULES }} settings={settings} onChange={onChange} />
        </Fold>
        <GlossaryForm settings={settings} onChange={onChange} />
        <Fold title={words.profile(Object.keys(profile.overrides).length)}>
          <ProfileForm
            value={profile.overrides}
            onChange={(overrides) => onChange({ ...settings, profile: { ...profile, overrides } })}
          />
        </Fold>
        <StartForm settings={settings} onChange={onChange} />
      </div>
    </>
  );
}
