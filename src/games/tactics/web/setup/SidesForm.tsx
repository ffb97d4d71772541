import { useId } from "react";
import { MAX_NAME_LENGTH } from "../../../../rules/names.ts";
import { bilingual } from "../../../../text/language.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { Segmented, TextField } from "../../../../web/ui/fields.tsx";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import type { TacticsSettings } from "../../engine/model/settings.ts";
import { sideName } from "../../text/field-names.ts";
import { needsRoles, ROLES, TEAM_NAMES, withSides } from "./lineup.ts";

const WORDS = bilingual(
  {
    side: (name: string) => `${name}の陣営`,
    about: "同じ陣営名どうしが味方になります。空欄なら単独で戦います。",
    alone: "単独",
    teams: "2チームに分ける",
    everyone: "全員単独にする",
  },
  {
    side: (name) => `${name}'s side`,
    about: "Fighters with the same side are allies. One with none fights alone.",
    alone: "Alone",
    teams: "Make two teams",
    everyone: "Everyone alone",
  },
);

export function SidesForm({
  settings,
  onChange,
}: {
  settings: TacticsSettings;
  onChange(settings: TacticsSettings): void;
}) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const suggestions = useId();
  const { fighters } = settings;
  const setSide = (fighter: number, side: string | null) =>
    onChange(withSides(settings, (index) => (index === fighter ? side : (fighters[index]?.side ?? null))));

  if (needsRoles(settings)) {
    return (
      <div className="columns">
        {fighters.map(({ name, side }, index) => (
          <Segmented<string | null>
            key={index}
            label={words.side(name)}
            options={ROLES.map((value) => ({ value, label: sideName(value, language) }))}
            value={side}
            onChange={(role) => setSide(index, role)}
          />
        ))}
      </div>
    );
  }
  const teams = TEAM_NAMES[language];
  return (
    <>
      <p className="muted">{words.about}</p>
      <div className="columns">
        <Button size="small" onClick={() => onChange(withSides(settings, (index) => teams[index % 2] ?? null))}>
          {words.teams}
        </Button>
        <Button size="small" onClick={() => onChange(withSides(settings, () => null))}>
          {words.everyone}
        </Button>
      </div>
      <div className="columns">
        {fighters.map(({ name, side }, index) => (
          <TextField
            key={index}
            label={words.side(name)}
            placeholder={words.alone}
            list={suggestions}
            maxLength={MAX_NAME_LENGTH}
            value={side ?? ""}
            onChange={(text) => setSide(index, text.trim() === "" ? null : text)}
          />
        ))}
      </div>
      <datalist id={suggestions}>
        {[...new Set([...fighters.flatMap(({ side }) => side ?? []), ...teams])].map((side) => (
          <option key={side} value={side} />
        ))}
      </datalist>
    </>
  );
}
