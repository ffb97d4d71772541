import { useState } from "react";
import { bilingual } from "../../../text/language.ts";
import { nameOf } from "../../../text/rule-text.ts";
import { GaugeField } from "../../../web/match/GaugeField.tsx";
import type { AdjustmentFormProps } from "../../../web/match/screens.ts";
import { Segmented, Select } from "../../../web/ui/fields.tsx";
import { useWords } from "../../../web/ui/language.ts";
import { DUEL_GAUGES } from "../engine/adjust.ts";
import type { DuelAdjustment } from "../engine/commands.ts";
import type { Duel } from "../engine/game.ts";
import { ABILITIES, type Ability } from "../engine/roll.ts";
import { BOTH, duelist } from "../engine/state.ts";

type Field = DuelAdjustment["field"];

interface Draft {
  readonly fighter: number;
  readonly field: Field;
  readonly ability?: Ability;
}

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

export function AdjustmentForm({ state, fighter: first = 0, onChange }: AdjustmentFormProps<Duel>) {
  const words = useWords(WORDS);
  const [{ fighter, field, ability }, setDraft] = useState<Draft>({ fighter: first, field: "hp" });
  const change = (draft: Draft) => {
    const value = draft.ability === duelist(state, draft.fighter).ability ? undefined : draft.ability;
    setDraft(draft);
    onChange(value && { fighter: draft.fighter, field: "ability", value });
  };
  return (
    <>
      <Segmented
        label={words.who}
        options={BOTH.map((value) => ({ value, label: nameOf(state, value) }))}
        value={fighter}
        onChange={(chosen) => change({ fighter: chosen, field })}
      />
      <Select
        label={words.what}
        options={Object.entries(words.fields).map(([value, label]) => ({ value: value as Field, label }))}
        value={field}
        onChange={(chosen) => change({ fighter, field: chosen })}
      />
      {field === "ability" ? (
        <Segmented
          label={words.value}
          options={ABILITIES.map((value) => ({ value, label: value }))}
          value={ability ?? duelist(state, fighter).ability ?? undefined}
          onChange={(chosen) => change({ fighter, field, ability: chosen })}
        />
      ) : (
        <GaugeField
          key={`${fighter}${field}`}
          gauge={DUEL_GAUGES[field](state, fighter)}
          onChange={(by) => onChange(by ? { fighter, field, by } : undefined)}
        />
      )}
    </>
  );
}
