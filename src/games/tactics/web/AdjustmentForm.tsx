import { useState } from "react";
import type { FighterId } from "../../../rules/rule-set.ts";
import { bilingual } from "../../../text/language.ts";
import { nameOf } from "../../../text/rule-text.ts";
import { GaugeField } from "../../../web/match/GaugeField.tsx";
import type { AdjustmentFormProps } from "../../../web/match/screens.ts";
import { NumberField, Select, TextField } from "../../../web/ui/fields.tsx";
import { useWords } from "../../../web/ui/language.ts";
import { formatCell, parseCell } from "../engine/board/cell.ts";
import type { Tactics } from "../engine/game.ts";
import { OBJECTIVE, type TacticsAdjustment } from "../engine/model/commands.ts";
import { lookupsOf } from "../engine/model/lookups.ts";
import { areAllies, fighterAt, standingFighters } from "../engine/model/roster.ts";
import type { TacticsState } from "../engine/model/state.ts";
import { MAX_AMOUNT, STATS, type Stat } from "../engine/sheet/stats.ts";
import { TACTICS_GAUGES } from "../engine/steps/adjust.ts";
import { decisionOf } from "../engine/steps/agenda.ts";
import { hpLoss } from "../engine/steps/damage.ts";
import { NAMES } from "./names.ts";

const WORDS = bilingual(
  {
    who: "対象",
    what: "項目",
    beforeExtras: "恍惚と呪殺は、この値のあとにかかります。",
    fields: { damage: "ダメージ", hp: "HP", ap: "AP", cell: "位置", status: "BS", modifier: "補正" },
    value: "変更後の値",
    cellHint: "B2、高度つきならB2@1のように書きます。",
    status: "BSの種類",
    choose: "選んでください",
    add: (status: string) => `【${status}】を付与`,
    remove: (status: string) => `【${status}】を解除`,
    enemy: "怒りの相手",
    stat: "能力値",
    amount: "補正値",
    amountHint: "0で補正を外します。",
    turns: "ターン数",
    turnsHint: "このターンを含みます。",
  },
  {
    who: "Fighter",
    what: "Value",
    beforeExtras: "Rapture and Hex come after this value.",
    fields: { damage: "Damage", hp: "HP", ap: "AP", cell: "Cell", status: "Status", modifier: "Modifier" },
    value: "Set it to",
    cellHint: "Write B2, or B2@1 with an altitude.",
    status: "Which status",
    choose: "Choose one",
    add: (status) => `Inflict ${status}`,
    remove: (status) => `Remove ${status}`,
    enemy: "Enraged at",
    stat: "Stat",
    amount: "Amount",
    amountHint: "0 removes it.",
    turns: "Turns",
    turnsHint: "This one included.",
  },
);

type Field = TacticsAdjustment["field"];

interface PartProps extends AdjustmentFormProps<Tactics> {
  readonly fighter: FighterId;
}

function GaugePart({ state, fighter, onChange, field }: PartProps & { readonly field: keyof typeof TACTICS_GAUGES }) {
  const gauge = TACTICS_GAUGES[field](state, fighter);
  return <GaugeField gauge={gauge} onChange={(by) => onChange(by ? { fighter, field, by } : undefined)} />;
}

function CellPart({ state, fighter, onChange }: PartProps) {
  const words = useWords(WORDS);
  const { cell } = fighterAt(state, fighter);
  const [text, setText] = useState(cell ? formatCell(cell) : "");
  const change = (typed: string) => {
    const value = parseCell(typed);
    setText(typed);
    onChange(value ? { fighter, field: "cell", value } : undefined);
  };
  const error = text === "" || parseCell(text) ? undefined : words.cellHint;
  return <TextField label={words.value} hint={words.cellHint} error={error} value={text} onChange={change} />;
}

function StatusPart({ state, fighter, onChange }: PartProps) {
  const [words, names] = [useWords(WORDS), useWords(NAMES)];
  const [draft, setDraft] = useState<Extract<TacticsAdjustment, { field: "status" }>>();
  const enemies = standingFighters(state).filter((other) => !areAllies(state, fighter, other));
  const edits = [
    ...fighterAt(state, fighter).statuses.map(({ status }) => ({ status, present: false })),
    ...[...lookupsOf(state).statuses.keys()].map((status) => ({ status, present: true })),
  ];
  const change = (changed: typeof draft) => {
    setDraft(changed);
    onChange(changed);
  };
  const choose = (index: number) => {
    const edit = edits[index];
    const source = edit?.present && edit.status === "rage" ? enemies[0] : undefined;
    change(edit && { fighter, field: "status", ...edit, ...(source !== undefined && { source }) });
  };
  return (
    <>
      <Select
        label={words.status}
        options={[
          { value: -1, label: words.choose },
          ...edits.map(({ status, present }, value) => ({
            value,
            label: (present ? words.add : words.remove)(names.status(status)),
          })),
        ]}
        value={edits.findIndex(({ status, present }) => status === draft?.status && present === draft.present)}
        onChange={choose}
      />
      {draft?.source !== undefined && (
        <Select
          label={words.enemy}
          options={enemies.map((value) => ({ value, label: nameOf(state, value) }))}
          value={draft.source}
          onChange={(source) => change({ ...draft, source })}
        />
      )}
    </>
  );
}

function ModifierPart({ state, fighter, onChange }: PartProps) {
  const [words, names] = [useWords(WORDS), useWords(NAMES)];
  const agreed = (stat: Stat) =>
    fighterAt(state, fighter).modifiers.find((modifier) => modifier.stat === stat) ?? { stat, amount: 0, turns: 1 };
  const [draft, setDraft] = useState(agreed("accuracy"));
  const change = (changed: typeof draft) => {
    const now = agreed(changed.stat);
    const same = changed.amount === now.amount && (changed.amount === 0 || changed.turns === now.turns);
    setDraft(changed);
    onChange(same ? undefined : { fighter, field: "modifier", ...changed });
  };
  return (
    <>
      <Select
        label={words.stat}
        options={STATS.map((value) => ({ value, label: names.stat(value) }))}
        value={draft.stat}
        onChange={(stat) => change(agreed(stat))}
      />
      <div className="columns">
        <NumberField
          label={words.amount}
          hint={words.amountHint}
          min={-MAX_AMOUNT}
          max={MAX_AMOUNT}
          value={draft.amount}
          onChange={(amount) => change({ ...draft, amount })}
        />
        <NumberField
          label={words.turns}
          hint={words.turnsHint}
          min={1}
          max={999}
          value={draft.turns}
          onChange={(turns) => change({ ...draft, turns })}
        />
      </div>
    </>
  );
}

/** During a pause it is most likely the defender who needs adjusting. */
function likeliestFighter(state: TacticsState): FighterId {
  const decision = decisionOf(state);
  return decision?.kind === "pause" && decision.defender !== OBJECTIVE ? decision.defender : (decision?.fighter ?? 0);
}

export function AdjustmentForm({ state, fighter: first, onChange }: AdjustmentFormProps<Tactics>) {
  const words = useWords(WORDS);
  const decision = decisionOf(state);
  const pause = decision?.kind === "pause" ? decision : undefined;
  const [{ fighter, field }, setSubject] = useState<{ fighter: FighterId; field: Field }>({
    fighter: first ?? likeliestFighter(state),
    field: pause && first === undefined ? "damage" : "hp",
  });
  const turnTo = (subject: { fighter: FighterId; field: Field }) => {
    setSubject(subject);
    onChange(undefined);
  };
  const part = { state, fighter, onChange };
  const fields = Object.entries(words.fields).filter(([value]) => pause || value !== "damage");
  return (
    <>
      <div className="columns">
        <Select
          label={words.who}
          options={state.fighters.map((_, value) => ({ value, label: nameOf(state, value) }))}
          value={fighter}
          onChange={(chosen) => turnTo({ fighter: chosen, field: field === "damage" ? "hp" : field })}
        />
        <Select
          label={words.what}
          options={fields.map(([value, label]) => ({ value: value as Field, label }))}
          value={field}
          onChange={(chosen) =>
            turnTo({ fighter: chosen === "damage" ? likeliestFighter(state) : fighter, field: chosen })
          }
        />
      </div>
      <div key={`${fighter}${field}`} className="stack">
        {(field === "hp" || field === "ap" || field === "damage") && <GaugePart {...part} field={field} />}
        {field === "damage" && pause && hpLoss(state, pause.defender, { ...pause.blow, damage: 1 }) > 1 && (
          <p className="muted">{words.beforeExtras}</p>
        )}
        {field === "cell" && <CellPart {...part} />}
        {field === "status" && <StatusPart {...part} />}
        {field === "modifier" && <ModifierPart {...part} />}
      </div>
    </>
  );
}
