import { Dices } from "lucide-react";
import { MAX_MATCHES, MAX_TURNS } from "../../analysis/lab.ts";
import { botsFor } from "../../analysis/rule-analysis.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { botWords } from "../../text/analysis/names.ts";
import { bilingual } from "../../text/language.ts";
import { Button } from "../ui/Button.tsx";
import { NumberField, Select, TextField } from "../ui/fields.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Section } from "../ui/Page.tsx";
import { randomHex } from "../ui/random.ts";

const WORDS = bilingual(
  {
    experiment: "実験のしかた",
    botOf: (side: string) => `${side}を動かすCPU`,
    matches: "試合数",
    maxTurns: "打ち切るターン",
    seed: "シード",
    seedHint: "設定とシードが同じなら、いつでも同じ結果になります。",
    newSeed: "シードを変える",
  },
  {
    experiment: "The experiment",
    botOf: (side) => `Bot for ${side}`,
    matches: "Matches",
    maxTurns: "Stop after turn",
    seed: "Seed",
    seedHint: "The same settings and seed always give the same results.",
    newSeed: "Change the seed",
  },
);

const MAX_SEED_LENGTH = 40;

interface ExperimentDraft {
  /** By side. */
  readonly bots: readonly string[];
  readonly matches: number;
  readonly maxTurns: number;
  readonly seed: string;
}

interface ExperimentFormProps {
  readonly rules: RuleSet;
  readonly sides: readonly string[];
  readonly draft: ExperimentDraft;
  onChange(change: Partial<ExperimentDraft>): void;
}

export function ExperimentForm({ rules, sides, draft, onChange }: ExperimentFormProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const bound = <Key extends keyof ExperimentDraft>(key: Key) => ({
    value: draft[key],
    onChange: (value: ExperimentDraft[Key]) => onChange({ [key]: value }),
  });
  const options = botsFor(rules).map(({ id }) => ({ value: id, label: botWords(rules, id, language).name }));
  return (
    <Section title={words.experiment}>
      {draft.bots.map((bot, side) => (
        <Select
          key={`${side}/${sides.length}`}
          label={words.botOf(sides[side] ?? "")}
          hint={botWords(rules, bot, language).about}
          options={options}
          value={bot}
          onChange={(id) => onChange({ bots: draft.bots.with(side, id) })}
        />
      ))}
      <div className="columns">
        <NumberField label={words.matches} min={1} max={MAX_MATCHES} {...bound("matches")} />
        <NumberField label={words.maxTurns} min={1} max={MAX_TURNS} {...bound("maxTurns")} />
      </div>
      <TextField label={words.seed} hint={words.seedHint} maxLength={MAX_SEED_LENGTH} {...bound("seed")} />
      <div className="row">
        <Button size="small" icon={Dices} onClick={() => onChange({ seed: randomHex(4) })}>
          {words.newSeed}
        </Button>
      </div>
    </Section>
  );
}
