import type { Language } from "../../../../text/language.ts";
import type { Keywords } from "../../../../text/script/cursor.ts";
import { settingKeywords } from "../../../../text/settings/keywords.ts";
import { START_KEYS } from "../../../../text/settings/start.ts";
import { scriptLine } from "../../../../text/settings/write.ts";
import { CAP_RULES, FREE_RULES, HOUSE_RULES } from "../../engine/model/house-rules.ts";
import { GLOSSARY_KEYS } from "./glossary.ts";

/** The rule text numbers its special fields. */
const NUMBERED_FIELDS = ["", 1, 2, 3, 4, 5, 6].map((number) => `特異戦場${number}`);

export const FIELD_KEYS = {
  field: ["戦場", "Field", ...NUMBERED_FIELDS],
  fieldName: ["戦場名", "Field name"],
  size: ["広さ", "Size", "大きさ"],
  altitude: ["高度", "Altitude"],
  walls: ["壁", "Walls", "Wall"],
  effects: ["戦場効果", "Field effects"],
} as const satisfies Keywords;

export const START_SETTINGS = { ...START_KEYS, destroyed: ["破壊数", "Targets destroyed"] } as const satisfies Keywords;

export const SETTING_KEYS = {
  ...FIELD_KEYS,
  ...settingKeywords(HOUSE_RULES),
  ...settingKeywords(CAP_RULES),
  ...GLOSSARY_KEYS,
  override: ["数値変更", "Override"],
  ...settingKeywords(FREE_RULES),
  ...START_SETTINGS,
  omitted: ["省略した出目", "Omitted dice"],
} as const satisfies Keywords;
export type SettingKey = keyof typeof SETTING_KEYS;

export const settingLine = (key: SettingKey, value: string | number, language: Language): string =>
  scriptLine(SETTING_KEYS[key], value, language);
