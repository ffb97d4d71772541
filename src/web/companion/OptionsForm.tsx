import { bilingual } from "../../text/language.ts";
import { Checkbox, Segmented } from "../ui/fields.tsx";
import { useWords } from "../ui/language.ts";
import type { Options } from "./session.ts";

const WORDS = bilingual(
  {
    dice: "ダイス",
    typed: "掲示板の出目を入力",
    rolled: "この端末で振る",
    odds: "行動の前に確率を表示する",
    skipMoot: "結果に影響しない判定は振らない",
  },
  {
    dice: "Dice",
    typed: "Type in the forum's",
    rolled: "Roll on this device",
    odds: "Show the odds before a choice",
    skipMoot: "Leave out checks that cannot matter",
  },
);

interface OptionsFormProps {
  readonly options: Options;
  onChange(options: Partial<Options>): void;
  /** Whether the rule set has checks that can be left out. */
  readonly hasMootRolls: boolean;
}

export function OptionsForm({ options, onChange, hasMootRolls }: OptionsFormProps) {
  const words = useWords(WORDS);
  return (
    <>
      <Segmented
        label={words.dice}
        options={[
          { value: true, label: words.typed },
          { value: false, label: words.rolled },
        ]}
        value={options.typedDice}
        onChange={(typedDice) => onChange({ typedDice })}
      />
      <Checkbox label={words.odds} value={options.odds} onChange={(odds) => onChange({ odds })} />
      {hasMootRolls && options.typedDice && (
        <Checkbox label={words.skipMoot} value={options.skipMoot} onChange={(skipMoot) => onChange({ skipMoot })} />
      )}
    </>
  );
}
