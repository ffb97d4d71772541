import { MAX_DESCRIPTION_LENGTH, MAX_EVENT_NAME_LENGTH } from "../../event/limits.ts";
import type { EventTerms } from "../../event/terms.ts";
import { bilingual } from "../../text/language.ts";
import { TextArea } from "../ui/fields.tsx";
import { LineField } from "../ui/LineField.tsx";
import { useWords } from "../ui/language.ts";

const WORDS = bilingual(
  {
    name: "大会名",
    nameExample: "例：第3回 旅団最強決定戦",
    description: "説明（任意）",
    descriptionExample: "日程、賞品、参加資格など",
  },
  {
    name: "Name",
    nameExample: "The third brigade championship",
    description: "Description (optional)",
    descriptionExample: "Dates, prizes, who may enter",
  },
);

export type Naming = Pick<EventTerms, "name" | "description">;

export function NameFields({ value, onChange }: { readonly value: Naming; onChange(change: Partial<Naming>): void }) {
  const words = useWords(WORDS);
  return (
    <>
      <LineField
        required
        label={words.name}
        placeholder={words.nameExample}
        maxLength={MAX_EVENT_NAME_LENGTH}
        value={value.name}
        onChange={(name) => onChange({ name })}
      />
      <TextArea
        label={words.description}
        placeholder={words.descriptionExample}
        maxLength={MAX_DESCRIPTION_LENGTH}
        value={value.description}
        onChange={(description) => onChange({ description })}
      />
    </>
  );
}
