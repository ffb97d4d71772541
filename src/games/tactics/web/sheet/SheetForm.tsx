import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { MAX_NAME_LENGTH } from "../../../../rules/names.ts";
import { bilingual } from "../../../../text/language.ts";
import { spell } from "../../../../text/script/cursor.ts";
import { freshName } from "../../../../web/characters/names.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { Checkbox, NumberField, TextField } from "../../../../web/ui/fields.tsx";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { Fold } from "../../../../web/ui/Page.tsx";
import { MAX_LINK_LENGTH, MAX_SKILLS, MAX_SOURCES, type Sheet, type Source } from "../../engine/sheet/sheet.ts";
import { MAX_RANGE, type Skill, skillSchema } from "../../engine/sheet/skill.ts";
import { MAX_AMOUNT, STATS, type Stat, statsSchema } from "../../engine/sheet/stats.ts";
import { writeEntry } from "../../text/sheet/write.ts";
import { SOURCE_NAMES } from "../../text/vocabulary.ts";
import { NAMES } from "../names.ts";
import { type EntryFormProps, SkillForm, SourceForm } from "./EntryForms.tsx";
import styles from "./SheetForm.module.css";
import { SHEET_WORDS } from "./SheetView.tsx";

const WORDS = bilingual(
  {
    stats: "能力値（装備やパッシブ込みの合計）",
    skills: "スキル",
    addSkill: "スキルを追加",
    newSkill: "新しいスキル",
    sources: "装備・パッシブ・種族・非戦・特性",
    addSource: "装備や特性を追加",
    unequipped: "装備なし",
    unequippedHint: "能力値に装備の補正が入っていません。血戦場で使います。",
    remove: "この項目を削除",
    more: "愛称とスクリーンショット",
    nicknameHint: "スレッドのタイトルで名前の代わりに使います。",
    screenshotHint: "スレ立ての文面で、シートの代わりに載せます。",
  },
  {
    stats: "Stats (totals, with equipment and passives)",
    skills: "Skills",
    addSkill: "Add a skill",
    newSkill: "New skill",
    sources: "Equipment, passives and traits",
    addSource: "Add equipment or a trait",
    unequipped: "No equipment",
    unequippedHint: "The stats include none. The blood pit asks for this.",
    remove: "Delete this entry",
    more: "Nickname and screenshot",
    nicknameHint: "It stands in for the name in the threads' titles.",
    screenshotHint: "It stands in for the sheet in the opening post.",
  },
);

function limitsOf(stat: Stat) {
  const schema = stat === "hp" ? statsSchema.shape.hp : statsSchema.shape[stat].unwrap();
  return { min: schema.minValue ?? -MAX_AMOUNT, max: schema.maxValue ?? MAX_AMOUNT };
}

interface EntryListProps<Entry> {
  readonly title: string;
  readonly add: string;
  readonly limit: number;
  readonly entries: readonly Entry[];
  readonly fresh: Entry;
  EntryForm(props: EntryFormProps<Entry>): ReactNode;
  onChange(entries: Entry[]): void;
}

function EntryList<Entry extends Skill | Source>({ entries, EntryForm, onChange, ...props }: EntryListProps<Entry>) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const [added, setAdded] = useState<number>();
  const label = (entry: Entry) =>
    ("ap" in entry ? "" : `${spell(SOURCE_NAMES[entry.kind], language)}: `) + writeEntry(entry, language);
  const change = (changed: Entry[], opened?: number) => {
    setAdded(opened);
    onChange(changed);
  };
  return (
    <fieldset className={styles.part}>
      <legend>{props.title}</legend>
      {entries.map((entry, index) => (
        <div key={`${index}/${entries.length}`} className={styles.entry}>
          <Fold title={label(entry)} open={index === added}>
            <EntryForm entry={entry} onChange={(changed) => onChange(entries.with(index, changed))} />
            <Button size="small" variant="danger" icon={Trash2} onClick={() => change(entries.toSpliced(index, 1))}>
              {words.remove}
            </Button>
          </Fold>
        </div>
      ))}
      {entries.length < props.limit && (
        <Button icon={Plus} onClick={() => change([...entries, props.fresh], entries.length)}>
          {props.add}
        </Button>
      )}
    </fieldset>
  );
}

/** Every part of a sheet but its name. */
export function SheetForm({ sheet, onChange }: { readonly sheet: Sheet; onChange(sheet: Sheet): void }) {
  const [words, labels, names] = [useWords(WORDS), useWords(SHEET_WORDS), useWords(NAMES)];
  const set =
    <Key extends keyof Sheet>(key: Key) =>
    (value: Sheet[Key]) =>
      onChange({ ...sheet, [key]: value });
  const optional = (key: "nickname" | "screenshot") => ({
    label: labels[key],
    value: sheet[key] ?? "",
    onChange: (text: string) => set(key)(text.trim() === "" ? undefined : text),
  });
  return (
    <>
      <fieldset className={styles.part}>
        <legend>{words.stats}</legend>
        <div className={styles.numbers}>
          {STATS.map((stat) => (
            <NumberField
              key={stat}
              label={names.stat(stat)}
              {...limitsOf(stat)}
              value={sheet.stats[stat]}
              onChange={(value) => set("stats")({ ...sheet.stats, [stat]: value })}
            />
          ))}
          <NumberField
            label={labels.normalRange}
            min={0}
            max={MAX_RANGE}
            value={sheet.normalRange}
            onChange={set("normalRange")}
          />
        </div>
      </fieldset>
      <EntryList
        title={words.skills}
        add={words.addSkill}
        limit={MAX_SKILLS}
        entries={sheet.skills}
        fresh={skillSchema.parse({ name: freshName(words.newSkill, sheet.skills), kind: "physical", range: 1 })}
        EntryForm={SkillForm}
        onChange={set("skills")}
      />
      <EntryList<Source>
        title={words.sources}
        add={words.addSource}
        limit={MAX_SOURCES}
        entries={sheet.sources}
        fresh={{ kind: "equipment", name: "", modifiers: {}, traits: [], byHand: [] }}
        EntryForm={SourceForm}
        onChange={(sources) =>
          onChange({
            ...sheet,
            sources,
            unequipped: sheet.unequipped && sources.every(({ kind }) => kind !== "equipment"),
          })
        }
      />
      {sheet.sources.every(({ kind }) => kind !== "equipment") && (
        <Checkbox
          label={words.unequipped}
          hint={words.unequippedHint}
          value={sheet.unequipped}
          onChange={set("unequipped")}
        />
      )}
      <Fold title={words.more}>
        <TextField hint={words.nicknameHint} maxLength={MAX_NAME_LENGTH} {...optional("nickname")} />
        <TextField hint={words.screenshotHint} type="url" maxLength={MAX_LINK_LENGTH} {...optional("screenshot")} />
      </Fold>
    </>
  );
}
