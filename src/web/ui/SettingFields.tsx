import {
  type Label,
  MAX_NOTE_LENGTH,
  MAX_NOTES,
  type Setting,
  type SettingTable,
  type SettingValues,
} from "../../rules/setting.ts";
import { bilingual } from "../../text/language.ts";
import { spell } from "../../text/script/cursor.ts";
import { Checkbox, NumberField, OptionalNumberField, Segmented, TextField } from "./fields.tsx";
import { useLanguage, useWords } from "./language.ts";
import { NotesField } from "./NotesField.tsx";

const WORDS = bilingual({ unlimited: "無制限", zero: "0で「なし」" }, { unlimited: "No limit", zero: "0 for none" });

interface SettingFieldProps {
  readonly setting: Setting;
  readonly value: unknown;
  onChange(value: unknown): void;
}

function SettingField({ setting, value, onChange }: SettingFieldProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const say = (label: Label | undefined) => label && spell(label, language);
  const label = spell(setting.label ?? setting.name, language);
  // The table pairs each setting with a value of its own kind.
  const control = { label, hint: say(setting.hint), value: value as never, onChange };
  switch (setting.kind) {
    case "count":
      return <NumberField {...control} min={setting.min} max={setting.max} />;
    case "limit": {
      const hint = control.hint ?? (setting.min === 0 ? words.zero : undefined);
      return (
        <OptionalNumberField {...control} hint={hint} min={setting.min} max={setting.max} blank={words.unlimited} />
      );
    }
    case "switched-count":
      return (
        <>
          <Checkbox
            label={spell(setting.switch.label, language)}
            value={value !== null}
            onChange={(on) => onChange(on ? setting.default : null)}
          />
          {value !== null && <NumberField {...control} min={setting.min} max={setting.max} />}
        </>
      );
    case "toggle":
      return <Checkbox {...control} />;
    case "choice": {
      const options = setting.options.map((each) => ({ ...each, label: spell(each.label ?? each.name, language) }));
      return <Segmented<unknown> {...control} options={options} />;
    }
    case "text":
      return <TextField {...control} maxLength={setting.maxLength} />;
    case "notes":
      return <NotesField value={control.value} onChange={onChange} maxLines={MAX_NOTES} maxLength={MAX_NOTE_LENGTH} />;
  }
}

interface SettingFieldsProps<Table extends SettingTable, Settings> {
  readonly table: Table;
  readonly settings: Settings;
  onChange(settings: Settings): void;
  /** For a table with many numbers: they come first, side by side, and the rest follow by kind. */
  readonly compact?: boolean;
}

/** A control for each setting of a table. */
export function SettingFields<Table extends SettingTable, Settings extends SettingValues<Table>>(
  props: SettingFieldsProps<Table, Settings>,
) {
  const { table, settings, onChange, compact } = props;
  const fields = (...kinds: Setting["kind"][]) =>
    Object.entries(table)
      .filter(([, { kind }]) => kinds.length === 0 || kinds.includes(kind))
      .map(([key, setting]) => (
        <SettingField
          key={key}
          setting={setting}
          value={settings[key]}
          onChange={(value) => onChange({ ...settings, [key]: value })}
        />
      ));
  if (!compact) return fields();
  return (
    <>
      <div className="columns">{fields("count", "limit")}</div>
      {fields("choice")}
      {fields("toggle")}
      {fields("switched-count")}
      {fields("text", "notes")}
    </>
  );
}
