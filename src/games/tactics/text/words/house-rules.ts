import { bilingual, type Language, listed, plural } from "../../../../text/language.ts";
import { spell } from "../../../../text/script/cursor.ts";
import { describeSettings, summaryLine } from "../../../../text/settings/write.ts";
import { formatSquare } from "../../engine/board/cell.ts";
import { FREE_RULES, HOUSE_RULES } from "../../engine/model/house-rules.ts";
import { PROFILE, PROFILE_KEYS } from "../../engine/model/profile.ts";
import { fieldOf, sideNumbers, type TacticsSettings } from "../../engine/model/settings.ts";
import { EFFECT_NAMES, EFFECT_SUMMARIES, fieldName, sideName } from "../field-names.ts";
import { writeGlossary } from "../notation/glossary.ts";
import { SETTING_KEYS, type SettingKey } from "../notation/keys.ts";
import { writeTacticsStart } from "../notation/start.ts";
import { profileLabel } from "../profile-labels.ts";

const WORDS = bilingual(
  {
    colon: "：",
    and: "＆",
    field: (name: string, last: string, heights: string, walls: number) =>
      `${name}（A0〜${last}、高度${heights}${walls > 0 ? `、壁${walls}枚` : ""}）`,
    side: (side: string) => `陣営「${side}」`,
  },
  {
    colon: ": ",
    and: " & ",
    field: (name, last, heights, walls) =>
      `${name} (A0 to ${last}, altitude ${heights}${walls > 0 ? `, ${plural(walls, "wall")}` : ""})`,
    side: (side) => `Side "${side}"`,
  },
);

function teams({ fighters }: TacticsSettings) {
  const sides = sideNumbers(fighters);
  return [...new Set(sides)].map((side) => fighters.filter((_, fighter) => sides[fighter] === side));
}

export const sideNames = (settings: TacticsSettings, language: Language): string[] =>
  teams(settings).map((team) => team.map(({ name, nickname }) => nickname ?? name).join(WORDS[language].and));

export const sideTitles = (settings: TacticsSettings, language: Language): (string | null)[] =>
  teams(settings).map(([first]) => (first?.side ? sideName(first.side, language) : null));

export function houseRules(settings: TacticsSettings, language: Language): string[] {
  const words = WORDS[language];
  const line = (key: SettingKey, value: string) => summaryLine(SETTING_KEYS[key], value, language);
  const { stage, ...afterSides } = HOUSE_RULES;
  const { profile } = settings;
  const { rows, columns, altitude, walls, effects } = fieldOf(settings);
  const heights = altitude.min === altitude.max ? "0" : `${altitude.min}~${altitude.max}`;
  const last = formatSquare({ row: rows - 1, column: columns - 1 });
  const sides = teams(settings).flatMap((team) => {
    const side = team[0]?.side;
    const names = team.map(({ name }) => name);
    return side ? words.side(sideName(side, language)) + words.colon + listed(names, language) : [];
  });
  return [
    line("field", words.field(fieldName(settings.field, language), last, heights, walls.length)),
    ...effects.map(
      (effect) => spell(EFFECT_NAMES[effect], language) + words.colon + EFFECT_SUMMARIES[effect][language],
    ),
    ...describeSettings({ stage }, settings, language),
    ...sides,
    ...describeSettings(afterSides, settings, language),
    ...writeGlossary(settings, language, summaryLine),
    ...PROFILE_KEYS.filter((key) => profile.overrides[key] !== undefined).map((key) =>
      line("override", `${profileLabel(key, language)} ${PROFILE[key].value}→${profile.overrides[key]}`),
    ),
    ...describeSettings(FREE_RULES, settings, language),
    ...writeTacticsStart(settings, language, summaryLine),
  ];
}
