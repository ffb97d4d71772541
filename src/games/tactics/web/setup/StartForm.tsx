import type { FighterId } from "../../../../rules/rule-set.ts";
import { withFighterStart, withoutStart, withStart } from "../../../../rules/start.ts";
import { bilingual } from "../../../../text/language.ts";
import { FighterStartGroup, StartFold, StartNumber, Trio } from "../../../../web/match/StartFold.tsx";
import { useWords } from "../../../../web/ui/language.ts";
import { maxAp, maxHp } from "../../engine/model/fighter.ts";
import type { TacticsSettings } from "../../engine/model/settings.ts";
import { type FighterStart, MAX_START_COUNT } from "../../engine/model/start.ts";
import { MAX_AMOUNT } from "../../engine/sheet/stats.ts";
import { opening, startOf } from "../../engine/steps/opening.ts";
import { CellField } from "./CellField.tsx";
import { needsRoles } from "./lineup.ts";
import { StartConditions } from "./StartConditions.tsx";

const WORDS = bilingual(
  { hp: "残りHP", ap: "残りAP", cell: "位置", unplaced: "未配置", destroyed: "ターゲットの破壊数" },
  { hp: "HP left", ap: "AP left", cell: "Cell", unplaced: "Not yet", destroyed: "Targets destroyed" },
);

interface StartFormProps {
  readonly settings: TacticsSettings;
  onChange(settings: TacticsSettings): void;
}

export function StartForm({ settings, onChange }: StartFormProps) {
  const words = useWords(WORDS);
  const fresh = opening(withoutStart(settings));
  const destroyed = (needsRoles(settings) || settings.start?.destroyed !== undefined) && (
    <StartNumber
      label={words.destroyed}
      max={MAX_START_COUNT}
      blank={0}
      value={settings.start?.destroyed}
      onChange={(count) => onChange(withStart(settings, { destroyed: count }))}
    />
  );
  const fields = (fighter: FighterId) => {
    const start = startOf(settings, fighter);
    const change = (parts: FighterStart) => onChange(withFighterStart(settings, fighter, parts));
    const pool = (part: "hp" | "ap", full: number) => (
      <StartNumber
        label={words[part]}
        max={MAX_AMOUNT}
        blank={full}
        value={start[part]}
        onChange={(value) => change({ [part]: value })}
      />
    );
    return (
      <>
        <Trio>
          {pool("hp", maxHp(fresh, fighter))}
          {pool("ap", maxAp(fresh, fighter))}
          <CellField
            label={words.cell}
            blank={words.unplaced}
            value={start.cell}
            onChange={(cell) => change({ cell })}
          />
        </Trio>
        <StartConditions settings={settings} fighter={fighter} onChange={change} />
      </>
    );
  };
  return (
    <StartFold settings={settings} onChange={onChange} beside={destroyed}>
      {settings.fighters.map(({ name }, fighter) => (
        <FighterStartGroup key={`${fighter}/${settings.fighters.length}`} name={name}>
          {fields(fighter)}
        </FighterStartGroup>
      ))}
    </StartFold>
  );
}
