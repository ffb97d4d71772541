import { Plus, X } from "lucide-react";
import { useState } from "react";
import type { FighterId } from "../../../../rules/rule-set.ts";
import { bilingual } from "../../../../text/language.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { NumberField, Select } from "../../../../web/ui/fields.tsx";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import type { TacticsSettings } from "../../engine/model/settings.ts";
import type { FighterStart } from "../../engine/model/start.ts";
import { CellField } from "./CellField.tsx";
import styles from "./StartConditions.module.css";
import { additions, conditionRows } from "./start-conditions.ts";

const WORDS = bilingual(
  {
    what: "BS・付与など",
    choose: "選んでください",
    add: "追加",
    remove: (label: string) => `${label}を外す`,
    exit: "出口のマス",
    none: "なし",
  },
  {
    what: "Statuses, buffs and more",
    choose: "Choose one",
    add: "Add",
    remove: (label) => `Remove ${label}`,
    exit: "Exit cell",
    none: "None",
  },
);

interface StartConditionsProps {
  readonly settings: TacticsSettings;
  readonly fighter: FighterId;
  onChange(parts: FighterStart): void;
}

export function StartConditions({ settings, fighter, onChange }: StartConditionsProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const offered = additions(settings, fighter, language);
  // Added by a button, since the arrow keys pass through every option of a list.
  const [chosenLabel, choose] = useState("");
  const chosen = offered.find(({ label }) => label === chosenLabel);
  return (
    <>
      {conditionRows(settings, fighter, language).map(({ label, numbers, exit, removed }) => (
        <fieldset key={label} className={styles.condition} aria-label={label}>
          <b>{label}</b>
          {numbers.map(({ set, ...number }) => (
            <NumberField key={number.label} {...number} onChange={(value) => onChange(set(value))} />
          ))}
          {exit && (
            <CellField
              label={words.exit}
              blank={words.none}
              value={exit.value}
              onChange={(cell) => onChange(exit.set(cell))}
            />
          )}
          <Button size="small" variant="quiet" icon={X} iconOnly onClick={() => onChange(removed)}>
            {words.remove(label)}
          </Button>
        </fieldset>
      ))}
      <div className={styles.adder}>
        <Select
          label={words.what}
          options={[{ value: "", label: words.choose }, ...offered.map(({ label }) => ({ value: label, label }))]}
          value={chosen?.label ?? ""}
          onChange={choose}
        />
        <Button
          icon={Plus}
          disabled={!chosen}
          onClick={() => {
            if (chosen) onChange(chosen.added);
            choose("");
          }}
        >
          {words.add}
        </Button>
      </div>
    </>
  );
}
