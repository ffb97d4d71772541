import { useState } from "react";
import { bilingual } from "../../../text/language.ts";
import { nameOf } from "../../../text/rule-text.ts";
import { NumberField, Segmented, Select } from "../../../web/ui/fields.tsx";
import { useWords } from "../../../web/ui/language.ts";
import type { DuelAdjustment } from "../engine/commands.ts";
import { MAX_HP } from "../engine/house-rules.ts";
import { ABILITIES } from "../engine/roll.ts";
import { BOTH, type DuelState, duelist } from "../engine/state.ts";

type Field = DuelAdjustment["field"];

const WORDS = bilingual(
  {
    who: "対象",
    what: "項目",
    value: "変更後の値",
    fields: { hp: "HP", damage: "このターンに受けるダメージ", healing: "このターンの回復量", ability: "能力" },
  },
  {
    who: "Fighter",
    what: "Value",
    value: "Set it to",
    fields: { hp: "HP", damage: "Damage due this turn", healing: "Healing due this turn", ability: "Ability" },
  },
);

function current(state: DuelState, fighter: number, field: Field): DuelAdjustment {
  const now = duelist(state, fighter);
  return field === "ability" ? { fighter, field, value: now.ability ?? "POW" } : { fighter, field, value: now[field] };
}

export function AdjustmentForm({ state, onChange }: { state: DuelState; onChange(adjustment?: DuelAdjustment): void }) {
  const words = useWords(WORDS);
  const [draft, setDraft] = useState(() => current(state, 0, "hp"));
  const change = (changed: DuelAdjustment) => {
    setDraft(changed);
    onChange(changed.value === duelist(state, changed.fighter)[changed.field] ? undefined : changed);
  };
  return (
    <>
      <Segmented
        label={words.who}
        options={BOTH.map((fighter) => ({ value: fighter, label: nameOf(state, fighter) }))}
        value={draft.fighter}
        onChange={(fighter) => change(current(state, fighter, draft.field))}
      />
      <Select
        label={words.what}
        options={Object.entries(words.fields).map(([field, label]) => ({ value: field as Field, label }))}
        value={draft.field}
        onChange={(field) => change(current(state, draft.fighter, field))}
      />
      {draft.field === "ability" ? (
        <Segmented
          label={words.value}
          options={ABILITIES.map((ability) => ({ value: ability, label: ability }))}
          value={draft.value}
          onChange={(value) => change({ ...draft, value })}
        />
      ) : (
        <NumberField
          label={words.value}
          min={0}
          max={MAX_HP}
          value={draft.value}
          onChange={(value) => change({ ...draft, value })}
        />
      )}
    </>
  );
}
