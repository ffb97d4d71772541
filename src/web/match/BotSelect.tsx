import { botsFor } from "../../analysis/rule-analysis.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { botWords } from "../../text/analysis/names.ts";
import { bilingual } from "../../text/language.ts";
import { Select } from "../ui/fields.tsx";
import { useLanguage, useWords } from "../ui/language.ts";

const WORDS = bilingual(
  { label: (name: string) => `${name}の操作`, person: "自分で操作する", bot: (name: string) => `CPU（${name}）` },
  { label: (name) => `Who plays ${name}`, person: "I do", bot: (name) => `Bot (${name})` },
);

interface BotSelectProps {
  readonly rules: RuleSet;
  readonly name: string;
  readonly value: string | null;
  onChange(bot: string | null): void;
}

export function BotSelect({ rules, name, value, onChange }: BotSelectProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const bots = botsFor(rules).map(({ id }) => ({ value: id, label: words.bot(botWords(rules, id, language).name) }));
  return (
    <Select
      label={words.label(name)}
      hint={value && botWords(rules, value, language).about}
      options={[{ value: null, label: words.person }, ...bots]}
      value={value}
      onChange={onChange}
    />
  );
}
