import { withFighterStart, withStart } from "../../../rules/start.ts";
import { bilingual } from "../../../text/language.ts";
import { FighterStartGroup, StartFold, StartNumber } from "../../../web/match/StartFold.tsx";
import { Segmented, Select } from "../../../web/ui/fields.tsx";
import { useWords } from "../../../web/ui/language.ts";
import { MAX_HP, OPENING_LOCK } from "../engine/house-rules.ts";
import { ABILITIES } from "../engine/roll.ts";
import type { DuelSettings } from "../engine/settings.ts";
import { type DuelistStart, MAX_START_COUNT } from "../engine/start.ts";

const WORDS = bilingual(
  {
    first: "そのターンの先攻",
    roll: "先攻判定で決める",
    hp: "残りHP",
    ability: "能力",
    undeclared: "未定",
    lock: "固定の最終ターン",
    none: "なし",
    heals: "回復した回数",
    survivals: "凌駕した回数",
  },
  {
    first: "Its first mover",
    roll: "Roll for it",
    hp: "HP left",
    ability: "Ability",
    undeclared: "Not yet",
    lock: "Locked through turn",
    none: "None",
    heals: "Heals used",
    survivals: "Survival rolls used",
  },
);

interface StartFormProps {
  readonly settings: DuelSettings;
  onChange(settings: DuelSettings): void;
}

function DuelistFields({ settings, onChange, fighter }: StartFormProps & { readonly fighter: 0 | 1 }) {
  const words = useWords(WORDS);
  const { name, hp } = settings.fighters[fighter];
  const start = settings.start?.fighters?.[fighter] ?? {};
  const bound = <Part extends keyof DuelistStart>(part: Part) => ({
    value: start[part],
    onChange: (value: DuelistStart[Part]) => onChange(withFighterStart(settings, fighter, { [part]: value })),
  });
  /** Uses matter only where they are limited. */
  const uses = (part: "healsUsed" | "survivalsUsed", label: string, limit: number | null) =>
    (Boolean(limit) || start[part] !== undefined) && (
      <StartNumber label={label} max={MAX_START_COUNT} blank={0} {...bound(part)} />
    );
  const openingLock = (settings.start?.turn ?? 1) <= OPENING_LOCK ? OPENING_LOCK : words.none;
  return (
    <FighterStartGroup name={name}>
      <Segmented
        label={words.ability}
        options={[
          { value: undefined, label: words.undeclared },
          ...ABILITIES.map((value) => ({ value, label: value })),
        ]}
        {...bound("ability")}
      />
      <div className="columns">
        <StartNumber label={words.hp} max={MAX_HP} blank={hp} {...bound("hp")} />
        {settings.abilityLock !== null && (
          <StartNumber label={words.lock} max={MAX_START_COUNT} blank={openingLock} {...bound("lockedThrough")} />
        )}
        {uses("healsUsed", words.heals, settings.healLimit)}
        {uses("survivalsUsed", words.survivals, settings.survivalLimit)}
      </div>
    </FighterStartGroup>
  );
}

export function StartForm({ settings, onChange }: StartFormProps) {
  const words = useWords(WORDS);
  const firstMover = (
    <Select
      label={words.first}
      options={[
        { value: undefined, label: words.roll },
        ...settings.fighters.map(({ name }, value) => ({ value, label: name })),
      ]}
      value={settings.start?.first}
      onChange={(first) => onChange(withStart(settings, { first }))}
    />
  );
  return (
    <StartFold settings={settings} onChange={onChange} beside={firstMover}>
      <DuelistFields settings={settings} onChange={onChange} fighter={0} />
      <DuelistFields settings={settings} onChange={onChange} fighter={1} />
    </StartFold>
  );
}
