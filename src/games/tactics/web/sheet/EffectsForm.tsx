import { Plus, X } from "lucide-react";
import { useState } from "react";
import { bilingual } from "../../../../text/language.ts";
import { spell } from "../../../../text/script/cursor.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { Field, NumberField } from "../../../../web/ui/fields.tsx";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { NotesField } from "../../../../web/ui/NotesField.tsx";
import type { Source } from "../../engine/sheet/sheet.ts";
import { MAX_EFFECT_LENGTH, MAX_EFFECTS, type Skill } from "../../engine/sheet/skill.ts";
import type { EffectGroup, EffectSlot } from "./effects.ts";
import styles from "./SheetForm.module.css";

const WORDS = bilingual(
  {
    effect: "効果",
    choose: "効果を選ぶ",
    add: "効果を追加",
    remove: (effect: string) => `${effect}を外す`,
    groups: {
      modifiers: "能力値の補正",
      statuses: "BS",
      keywords: "キーワード",
      amounts: "回復・溜・反動",
      traits: "特性",
    },
    byHand: "その他の効果",
    byHandHint: "1行に1つ。追加用語と辞書にある用語は自動で、それ以外は手動で反映します。",
  },
  {
    effect: "Effects",
    choose: "Choose an effect",
    add: "Add the effect",
    remove: (effect) => `Remove ${effect}`,
    groups: {
      modifiers: "Modifiers",
      statuses: "Statuses",
      keywords: "Keywords",
      amounts: "Healing, charge and recoil",
      traits: "Traits",
    },
    byHand: "Other effects",
    byHandHint: "One a line. Later words and a dictionary's terms can be refereed; the rest are applied by hand.",
  },
);

interface EffectsFormProps<Entry> {
  readonly slots: readonly EffectSlot<Entry>[];
  readonly entry: Entry;
  onChange(entry: Entry): void;
}

export function EffectsForm<Entry extends Skill | Source>({ slots, entry, onChange }: EffectsFormProps<Entry>) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  // Added by a button, since the arrow keys pass through every option of a list.
  const [picked, setPicked] = useState("");
  const present = slots.filter((slot) => slot.read(entry) !== undefined);
  const absent = slots.filter((slot) => !present.includes(slot));
  const next = absent.find(({ id }) => id === picked);
  const nameOf = (slot: EffectSlot<Entry>) => spell(slot.name, language);
  const remove = (slot: EffectSlot<Entry>) => ({
    icon: X,
    "aria-label": words.remove(nameOf(slot)),
    onClick: () => onChange(slot.write(entry, undefined)),
  });
  const optionGroup = ([group, label]: [string, string]) => {
    const own = absent.filter((slot) => slot.group === group);
    return (
      own.length > 0 && (
        <optgroup key={group} label={label}>
          {own.map((slot) => (
            <option key={slot.id} value={slot.id}>
              {nameOf(slot)}
            </option>
          ))}
        </optgroup>
      )
    );
  };
  const groups: Record<EffectGroup, string> = words.groups;
  return (
    <>
      <div className={styles.beside}>
        <Field label={words.effect}>
          {(control) => (
            <select {...control} value={next?.id ?? ""} onChange={({ target }) => setPicked(target.value)}>
              <option value="">{words.choose}</option>
              {Object.entries(groups).map(optionGroup)}
            </select>
          )}
        </Field>
        <Button icon={Plus} iconOnly disabled={!next} onClick={() => next && onChange(next.write(entry, 1))}>
          {words.add}
        </Button>
      </div>
      <div className={styles.amounts}>
        {present.map(
          (slot) =>
            slot.limits && (
              <div key={slot.id} className={styles.beside}>
                <NumberField
                  label={nameOf(slot)}
                  {...slot.limits}
                  value={slot.read(entry) ?? 0}
                  onChange={(amount) => onChange(slot.write(entry, amount))}
                />
                <Button variant="quiet" iconOnly {...remove(slot)} />
              </div>
            ),
        )}
      </div>
      <div className={`row ${styles.tags}`}>
        {present.map(
          (slot) =>
            !slot.limits && (
              <Button key={slot.id} size="small" {...remove(slot)}>
                {nameOf(slot)}
              </Button>
            ),
        )}
      </div>
      <NotesField
        label={words.byHand}
        hint={words.byHandHint}
        maxLines={MAX_EFFECTS}
        maxLength={MAX_EFFECT_LENGTH}
        value={entry.byHand}
        onChange={(byHand) => onChange({ ...entry, byHand })}
      />
    </>
  );
}
