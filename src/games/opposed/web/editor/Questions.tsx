import type { ReactNode } from "react";
import { bilingual } from "../../../../text/language.ts";
import { Checkbox, NumberField, Segmented, Select } from "../../../../web/ui/fields.tsx";
import { useWords } from "../../../../web/ui/language.ts";
import { SettingFields } from "../../../../web/ui/SettingFields.tsx";
import { DAMAGE_SOURCES, type DamageSource, HOUSE_RULES, MAX_HP, type Range } from "../../engine/house-rules.ts";
import { lacksMargin } from "../../engine/settings.ts";
import styles from "./editor.module.css";
import type { EditorProps } from "./shapes.ts";

const WORDS = bilingual(
  {
    initiative: "先攻はどちら？",
    first: { high: "大きい方が先攻", low: "小さい方が先攻" },
    contest: "攻撃と防御、どちらが勝つ？",
    wins: { high: "大きい方が勝ち", low: "小さい方が勝ち" },
    tie: "同じ出目なら？",
    ties: { defender: "防御側の勝ち", attacker: "攻撃側の勝ち", reroll: "振り直し" },
    damage: "命中したときのダメージは？",
    sources: {
      fixed: "決まった数",
      margin: "攻撃と防御の出目の差",
      attack: "攻撃の出目そのまま",
      roll: "もう1回振った出目",
    },
    amount: "1回のダメージ",
    noMargin: "防御を振らないと、差は出せません。",
    revival: "HP0になったら、復活のダイスを振れる",
    from: "復活する出目（から）",
    to: "復活する出目（まで）",
    order: "小さい数から入れてください",
  },
  {
    initiative: "Who goes first?",
    first: { high: "The higher", low: "The lower" },
    contest: "Of attack and defence, which wins?",
    wins: { high: "The higher wins", low: "The lower wins" },
    tie: "And on a tie?",
    ties: { defender: "The defender", attacker: "The attacker", reroll: "Roll again" },
    damage: "What does a hit deal?",
    sources: {
      fixed: "A fixed amount",
      margin: "The margin between the rolls",
      attack: "The attack's own roll",
      roll: "One more roll",
    },
    amount: "Damage of a hit",
    noMargin: "There is no margin without a defence roll.",
    revival: "At HP 0, a fighter rolls to revive",
    from: "Revives from",
    to: "Revives up to",
    order: "Put the lower number first",
  },
);

const { dice, doubleZero, defense, doubles, revivalLimit, order, turnCap, notes } = HOUSE_RULES;

export const optionsOf = <Value extends string>(labels: Record<Value, string>) =>
  (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));

export const Part = ({ title, children }: { readonly title: string; readonly children: ReactNode }) => (
  <div className={`stack ${styles.part}`}>
    <h3>{title}</h3>
    {children}
  </div>
);

interface RangeFieldsProps {
  readonly labels: { readonly from: string; readonly to: string };
  readonly range: Range;
  onChange(range: Range): void;
}

export function RangeFields({ labels, range: { from, to }, onChange }: RangeFieldsProps) {
  const words = useWords(WORDS);
  const faces = { min: 0, max: 100 };
  return (
    <>
      <NumberField label={labels.from} {...faces} value={from} onChange={(from) => onChange({ from, to })} />
      <NumberField
        label={labels.to}
        {...faces}
        error={from > to ? words.order : undefined}
        value={to}
        onChange={(to) => onChange({ from, to })}
      />
    </>
  );
}

export function RollQuestions(props: EditorProps) {
  const { settings, onChange } = props;
  const words = useWords(WORDS);
  const question = <Key extends "initiative" | "contest" | "tie">(
    key: Key,
    answers: Record<(typeof settings)[Key], string>,
  ) => (
    <Segmented
      label={words[key]}
      options={optionsOf(answers)}
      value={settings[key]}
      onChange={(value) => onChange({ ...settings, [key]: value })}
    />
  );
  return (
    <>
      <SettingFields table={{ dice, doubleZero }} {...props} />
      {question("initiative", words.first)}
      <SettingFields table={{ defense }} {...props} />
      {settings.defense && question("contest", words.wins)}
      {settings.defense && question("tie", words.ties)}
      <SettingFields table={{ doubles, order }} {...props} />
    </>
  );
}

export function DamageQuestions({ settings, onChange }: EditorProps) {
  const words = useWords(WORDS);
  const { damage } = settings;
  return (
    <>
      <Select<DamageSource | "fixed">
        label={words.damage}
        error={lacksMargin(settings) ? words.noMargin : undefined}
        options={(["fixed", ...DAMAGE_SOURCES] as const).map((value) => ({ value, label: words.sources[value] }))}
        value={typeof damage === "number" ? "fixed" : damage}
        onChange={(source) => onChange({ ...settings, damage: source === "fixed" ? 1 : source })}
      />
      {typeof damage === "number" && (
        <NumberField
          label={words.amount}
          min={0}
          max={MAX_HP}
          value={damage}
          onChange={(damage) => onChange({ ...settings, damage })}
        />
      )}
    </>
  );
}

export function EndQuestions(props: EditorProps) {
  const { settings, onChange } = props;
  const words = useWords(WORDS);
  const setRevival = (revival: Range) => onChange({ ...settings, revival });
  const usual = settings.contest === "high" ? { from: 90, to: 100 } : { from: 1, to: 10 };
  return (
    <>
      <Checkbox
        label={words.revival}
        value={settings.revival !== null}
        onChange={(on) => onChange({ ...settings, revival: on ? usual : null, revivalLimit: null })}
      />
      {settings.revival && (
        <div className="columns">
          <RangeFields labels={words} range={settings.revival} onChange={setRevival} />
          <SettingFields table={{ revivalLimit }} {...props} />
        </div>
      )}
      <SettingFields table={{ turnCap, notes }} {...props} />
    </>
  );
}
