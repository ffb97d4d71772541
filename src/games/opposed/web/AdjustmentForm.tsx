import { useState } from "react";
import { bilingual } from "../../../text/language.ts";
import { nameOf } from "../../../text/rule-text.ts";
import { GaugeField } from "../../../web/match/GaugeField.tsx";
import type { AdjustmentFormProps } from "../../../web/match/screens.ts";
import { Segmented, Select } from "../../../web/ui/fields.tsx";
import { useWords } from "../../../web/ui/language.ts";
import type { Opposed } from "../engine/game.ts";
import { combatant, maxHp } from "../engine/state.ts";

const WHO = bilingual("HPを直す人", "Whose HP");
const MOST_IN_A_ROW = 3;

export function AdjustmentForm({ state, fighter: first = 0, onChange }: AdjustmentFormProps<Opposed>) {
  const [fighter, setFighter] = useState(first);
  const Choice = state.fighters.length > MOST_IN_A_ROW ? Select<number> : Segmented<number>;
  return (
    <>
      <Choice
        label={useWords(WHO)}
        options={state.fighters.map(({ conceded }, value) => ({
          value,
          label: nameOf(state, value),
          disabled: conceded,
        }))}
        value={fighter}
        onChange={(chosen) => {
          setFighter(chosen);
          onChange(undefined);
        }}
      />
      <GaugeField
        key={fighter}
        gauge={{ value: combatant(state, fighter).hp, max: maxHp(state, fighter) }}
        onChange={(by) => onChange(by ? { fighter, field: "hp", by } : undefined)}
      />
    </>
  );
}
