import type { Language } from "../../../../text/language.ts";
import { type Keywords, spell } from "../../../../text/script/cursor.ts";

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

export const SETTING_KEYS = {
  ...FIELD_KEYS,
  stage: ["舞台", "Stage"],
  turnCap: ["ターン上限", "Turn cap"],
  doubleZero: ["00の扱い", "00 counts as"],
  override: ["数値変更", "Override"],
  note: ["特記", "Note"],
  omitted: ["省略した出目", "Omitted dice"],
} as const satisfies Keywords;
export type SettingKey = keyof typeof SETTING_KEYS;

export const settingLine = (key: SettingKey, value: string | number, language: Language): string =>
  `${spell(SETTING_KEYS[key], language)}: ${value}`;
