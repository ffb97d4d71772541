import { MAX_NAME_LENGTH } from "../../../../rules/names.ts";
import { bilingual } from "../../../../text/language.ts";
import { type Spellings, spell } from "../../../../text/script/cursor.ts";
import { NumberField, Select, TextField } from "../../../../web/ui/fields.tsx";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { SOURCE_KINDS, type Source } from "../../engine/sheet/sheet.ts";
import { AREAS, ATTACK_KINDS, type Skill } from "../../engine/sheet/skill.ts";
import { MAX_AMOUNT } from "../../engine/sheet/stats.ts";
import { AREA_NAMES, KIND_NAMES, RANGE_NAMES, SOURCE_NAMES } from "../../text/vocabulary.ts";
import { EffectsForm } from "./EffectsForm.tsx";
import { SKILL_EFFECTS, SOURCE_EFFECTS } from "./effects.ts";
import styles from "./SheetForm.module.css";

const WORDS = bilingual(
  {
    skillName: "スキル名",
    kind: "種別",
    range: "レンジ",
    area: "範囲",
    ap: "消費AP",
    sourceName: "名称",
    included: "ここの補正は、能力値に足しません（合計に入っているものとします）。",
  },
  {
    skillName: "Skill name",
    kind: "Kind",
    range: "Range",
    area: "Area",
    ap: "AP cost",
    sourceName: "Its name",
    included: "These modifiers count as already in the stats.",
  },
);

const RANGES: readonly Skill["range"][] = ["self", 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export interface EntryFormProps<Entry> {
  readonly entry: Entry;
  onChange(entry: Entry): void;
}

export function SkillForm({ entry, onChange }: EntryFormProps<Skill>) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const bound = <Key extends keyof Skill>(key: Key) => ({
    value: entry[key],
    onChange: (value: Skill[Key]) => onChange({ ...entry, [key]: value }),
  });
  const named: Partial<Record<Skill["range"], Spellings>> = RANGE_NAMES;
  const rangeLabel = (range: Skill["range"]) => {
    const name = named[range];
    return [...new Set([name && spell(name, language), range !== "self" && `R${range}`])].filter(Boolean).join(" ");
  };
  return (
    <>
      <TextField label={words.skillName} required maxLength={MAX_NAME_LENGTH} {...bound("name")} />
      <div className={styles.numbers}>
        <Select
          label={words.kind}
          options={ATTACK_KINDS.map((value) => ({ value, label: spell(KIND_NAMES[value], language) }))}
          {...bound("kind")}
        />
        <Select
          label={words.range}
          options={[...new Set([...RANGES, entry.range])].map((value) => ({ value, label: rangeLabel(value) }))}
          {...bound("range")}
        />
        <Select
          label={words.area}
          options={AREAS.map((value) => ({ value, label: spell(AREA_NAMES[value], language) }))}
          {...bound("area")}
        />
        <NumberField label={words.ap} min={0} max={MAX_AMOUNT} {...bound("ap")} />
      </div>
      <EffectsForm slots={SKILL_EFFECTS} entry={entry} onChange={onChange} />
    </>
  );
}

export function SourceForm({ entry, onChange }: EntryFormProps<Source>) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  return (
    <>
      <div className="columns">
        <Select
          label={words.kind}
          options={SOURCE_KINDS.map((value) => ({ value, label: spell(SOURCE_NAMES[value], language) }))}
          value={entry.kind}
          onChange={(kind) => onChange({ ...entry, kind })}
        />
        <TextField
          label={words.sourceName}
          maxLength={MAX_NAME_LENGTH}
          value={entry.name}
          onChange={(name) => onChange({ ...entry, name })}
        />
      </div>
      <p className="muted">{words.included}</p>
      <EffectsForm slots={SOURCE_EFFECTS} entry={entry} onChange={onChange} />
    </>
  );
}
