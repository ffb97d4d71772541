import { X } from "lucide-react";
import { useState } from "react";
import { nameKey } from "../../../../rules/names.ts";
import { bilingual, listed } from "../../../../text/language.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { NumberField, TextField } from "../../../../web/ui/fields.tsx";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import {
  MARKS,
  type Mark,
  PROFILE,
  PROFILE_KEYS,
  type ProfileKey,
  type ProfileOverrides,
} from "../../engine/model/profile.ts";
import { MARK_NAMES, profileLabel } from "../../text/profile-labels.ts";
import sheetStyles from "../sheet/SheetForm.module.css";
import styles from "./RulesForm.module.css";

const WORDS = bilingual(
  {
    about: "判定に使う数値は、合意があれば変えられます。変えたい項目を選んでください。",
    search: "項目を探す",
    example: "例：毒、全力攻撃、EXA",
    nothing: "当てはまる項目はありません。",
    standard: (value: number, mark: string) => `標準は${value} ${mark}`,
    reset: (label: string) => `${label}を標準に戻す`,
  },
  {
    about: "Any number of the base system can be changed by agreement. Pick the ones to change.",
    search: "Find a number",
    example: "Poison, full attack, EXA…",
    nothing: "Nothing matches.",
    standard: (value, mark) => `Normally ${value} ${mark}`,
    reset: (label) => `Reset ${label}`,
  },
);

export function ProfileForm({
  value,
  onChange,
}: {
  value: ProfileOverrides;
  onChange(overrides: ProfileOverrides): void;
}) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const [search, setSearch] = useState("");
  const label = (key: ProfileKey) => profileLabel(key, language);
  const markNote = (mark: Mark) => `[${mark}] ${MARK_NAMES[mark][language]}`;
  const found = PROFILE_KEYS.filter((key) => nameKey(label(key)).includes(nameKey(search)));
  const reset = (key: ProfileKey) => {
    const { [key]: _, ...others } = value;
    onChange(others);
  };
  const override = (key: ProfileKey) => {
    const amount = value[key];
    const { min, max, mark, value: standard } = PROFILE[key];
    return (
      amount !== undefined && (
        <div key={key} className={`${sheetStyles.beside} ${styles.override}`}>
          <NumberField
            label={label(key)}
            hint={words.standard(standard, markNote(mark))}
            min={min}
            max={max}
            value={amount}
            onChange={(changed) => onChange({ ...value, [key]: changed })}
          />
          <Button variant="quiet" icon={X} iconOnly onClick={() => reset(key)}>
            {words.reset(label(key))}
          </Button>
        </div>
      )
    );
  };
  return (
    <>
      <p className="muted">{words.about}</p>
      <TextField
        type="search"
        label={words.search}
        placeholder={words.example}
        value={search}
        onChange={setSearch}
        // Enter would submit the form around it, and start the match.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <ul className={`plain-list ${styles.facts}`}>
        {found.map((key) => (
          <li key={key}>
            <button
              type="button"
              aria-pressed={key in value}
              onClick={() => (key in value ? reset(key) : onChange({ ...value, [key]: PROFILE[key].value }))}
            >
              <span>{label(key)}</span> <b>{value[key] ?? PROFILE[key].value}</b> <small>[{PROFILE[key].mark}]</small>
            </button>
          </li>
        ))}
        {found.length === 0 && <li className="muted">{words.nothing}</li>}
      </ul>
      <p className="muted">{listed(MARKS.map(markNote), language)}</p>
      {PROFILE_KEYS.map(override)}
    </>
  );
}
