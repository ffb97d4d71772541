import { bilingual } from "../../../text/language.ts";
import type { Keywords } from "../../../text/script/cursor.ts";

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

export const ADJUSTABLE = {
  hp: ["HP", "HP"],
  damage: ["ダメージ", "damage"],
  healing: ["回復量", "healing", "回復"],
  ability: ["能力", "ability"],
} as const satisfies Keywords;

export const SETTINGS = {
  fighters: ["対戦者", "Fighters", "players"],
  firstFighter: ["対戦者1", "Fighter 1"],
  secondFighter: ["対戦者2", "Fighter 2"],
  hp: ["HP", "HP"],
  abilityLock: ["能力固定", "Ability lock"],
  abilityChanges: ["能力変更", "Ability changes"],
  healAmount: ["回復量", "Heal amount"],
  healLimit: ["回復回数", "Heals", "回復"],
  survivalLimit: ["凌駕回数", "Survival rolls", "凌駕"],
  criticals: ["クリティカル", "Criticals"],
  hitThreshold: ["命中値", "Hit threshold"],
  turnCap: ["ターン上限", "Turn cap"],
  note: ["特記", "Note", "メモ"],
} as const satisfies Keywords;

export const SWITCH = {
  on: ["あり", "on", "有り", "有", "yes", "無制限", "unlimited"],
  off: ["なし", "off", "無し", "無", "no", "none"],
} as const satisfies Keywords;

/** Stand in until the players give their own. */
export const SAMPLE_NAMES = bilingual(["アオイ", "レン"], ["Aoi", "Ren"]);

/** The rule's name as opponents know it, for a thread's opening post. */
export const KNOWN_AS = bilingual("《威猛煮魁２》（決闘）", "《威猛煮魁２》 (duel)");
