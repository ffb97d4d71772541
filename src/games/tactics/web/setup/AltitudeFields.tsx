import { bilingual } from "../../../../text/language.ts";
import { Select } from "../../../../web/ui/fields.tsx";
import { useWords } from "../../../../web/ui/language.ts";
import { MAX_ALTITUDE } from "../../engine/board/cell.ts";
import type { Field } from "../../engine/board/field.ts";

const WORDS = bilingual({ max: "高度の上限", min: "高度の下限" }, { max: "Highest altitude", min: "Lowest altitude" });

export const numbersUpTo = (count: number, numberAt: (index: number) => number) =>
  Array.from({ length: count }, (_, index) => ({ value: numberAt(index), label: String(numberAt(index)) }));

type Range = Field["altitude"];

export function AltitudeFields({ value, onChange }: { readonly value: Range; onChange(range: Range): void }) {
  const words = useWords(WORDS);
  return (
    <div className="columns">
      <Select
        label={words.max}
        options={numbersUpTo(MAX_ALTITUDE + 1, (index) => index)}
        value={value.max}
        onChange={(max) => onChange({ ...value, max })}
      />
      <Select
        label={words.min}
        options={numbersUpTo(MAX_ALTITUDE + 1, (index) => 0 - index)}
        value={value.min}
        onChange={(min) => onChange({ ...value, min })}
      />
    </div>
  );
}
