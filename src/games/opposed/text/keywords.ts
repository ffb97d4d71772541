import { bilingual } from "../../../text/language.ts";
import type { Keywords } from "../../../text/script/cursor.ts";
import { settingKeywords } from "../../../text/settings/keywords.ts";
import { START_KEYS } from "../../../text/settings/start.ts";
import { FOR_INITIATIVE } from "../../../text/thread/tag-words.ts";
import type { RollKind } from "../engine/exchange.ts";
import { type DamageSource, HOUSE_RULES } from "../engine/house-rules.ts";

export const RULE_NAME = ["攻防", "opposed", "opposed rolls"] as const;

export const VERBS: Keywords<RollKind> = {
  initiative: ["先攻判定", "initiative", "先行判定", "先制判定", ...FOR_INITIATIVE],
  attack: ["攻撃", "attack", "攻撃判定", "攻撃ロール", "攻撃ダイス", "通常攻撃"],
  defense: ["防御", "defend", "防御判定", "回避", "回避判定", "防御ロール", "防御ダイス", "defense", "defence"],
  damage: ["ダメージ", "damage", "ダメージ判定", "ダメージダイス", "ダメージロール", "damage roll"],
  revival: ["復活", "revive", "復活判定", "revival"],
};

export const GAUGE_NAMES = { hp: ["HP", "HP"] } as const satisfies Keywords;

export const DAMAGE_NAMES: Keywords<DamageSource> = {
  margin: ["差", "margin", "差分", "出目の差"],
  attack: ["攻撃の目", "attack roll", "攻撃の出目"],
  roll: ["出目", "roll", "ダメージダイス", "1D100"],
};

export const BAND_ROLLS = {
  attack: ["攻撃", "attack"],
  defense: ["防御", "defence", "defense", "回避"],
} as const satisfies Keywords;

export const BAND_EFFECTS = {
  success: ["成功", "success", "自動成功", "絶対成功"],
  failure: ["失敗", "failure", "自動失敗", "絶対失敗"],
  damage: ["ダメージ", "damage"],
  heal: ["回復", "heal"],
  counter: ["反撃", "counter"],
} as const satisfies Keywords;

export const START_SETTINGS = {
  ...START_KEYS,
  first: ["先攻順", "Initiative order"],
  next: ["手番", "Next attacker"],
} as const satisfies Keywords;

export const START_PARTS = {
  hp: ["HP", "HP"],
  revivalsUsed: ["復活済", "revivals used", "復活済み"],
} as const satisfies Keywords;

/** The lines that no entry of `HOUSE_RULES` describes. */
export const OWN_SETTINGS = {
  fighters: ["対戦者", "Fighters", "players", "参加者"],
  /** One a line, for names that cannot share one. */
  fighter: ["対戦者名", "Fighter"],
  hp: ["HP", "HP"],
  damage: ["ダメージ", "Damage"],
  band: ["特殊", "Band"],
  revival: ["復活", "Revival"],
} as const satisfies Keywords;

export const SETTINGS = {
  ...OWN_SETTINGS,
  ...settingKeywords(HOUSE_RULES),
  ...START_SETTINGS,
} as const satisfies Keywords;

/** Stand in until the players give their own. */
export const SAMPLE_NAMES = bilingual(
  ["アオイ", "レン", "ミオ", "ソラ", "カイ", "ユズ", "ハク", "リン", "ナギ", "トワ", "セナ", "イト"],
  ["Aoi", "Ren", "Mio", "Sora", "Kai", "Yuzu", "Haku", "Rin", "Nagi", "Towa", "Sena", "Ito"],
);
