import { bilingual } from "../../../text/language.ts";
import type { Keywords } from "../../../text/script/cursor.ts";
import { settingKeywords } from "../../../text/settings/keywords.ts";
import { START_KEYS } from "../../../text/settings/start.ts";
import { HOUSE_RULES } from "../engine/house-rules.ts";

export const VERBS = {
  initiative: ["先攻判定", "initiative", "先行判定", "先制判定"],
  ability: ["能力", "ability"],
  attack: ["攻撃", "attack"],
  heal: ["回復", "heal"],
  survival: ["凌駕", "survive", "凌駕判定", "survival"],
} as const satisfies Keywords;

export const ABILITY_NAMES = {
  POW: ["POW", "POW"],
  SPD: ["SPD", "SPD"],
  WIZ: ["WIZ", "WIZ"],
} as const satisfies Keywords;

export const GAUGE_NAMES = {
  hp: ["HP", "HP"],
  damage: ["ダメージ", "damage"],
  healing: ["回復量", "healing", "回復"],
} as const satisfies Keywords;

export const START_SETTINGS = { ...START_KEYS, first: ["先攻", "First mover"] } as const satisfies Keywords;

export const ADJUSTABLE = { ...GAUGE_NAMES, ability: ["能力", "ability"] } as const satisfies Keywords;

export const HANDICAP_NAMES = {
  hitModifier: ["命中補正", "Hit modifier", "命中修正", "Hit bonus"],
  damageModifier: ["ダメージ補正", "Damage modifier", "ダメージ修正", "Damage bonus"],
} as const satisfies Keywords;

export const SETTINGS = {
  fighters: ["対戦者", "Fighters", "players"],
  firstFighter: ["対戦者1", "Fighter 1"],
  secondFighter: ["対戦者2", "Fighter 2"],
  hp: ["HP", "HP"],
  ...HANDICAP_NAMES,
  ...settingKeywords(HOUSE_RULES),
  ...START_SETTINGS,
} as const satisfies Keywords;

/** Stand in until the players give their own. */
export const SAMPLE_NAMES = bilingual(["アオイ", "レン"], ["Aoi", "Ren"]);

/** The rule's name as opponents know it, for a thread's opening post. */
export const KNOWN_AS = bilingual("《威猛煮魁２》（決闘）", "《威猛煮魁２》 (duel)");
