import type { Keywords, Spellings } from "../../../../rules/setting.ts";
import type { Keyword } from "../sheet/skill.ts";
import type { Stat } from "../sheet/stats.ts";
import { type BaseStatus, clubStatusName, isClubStatus, type Status } from "../sheet/statuses.ts";
import type { TraitId } from "../sheet/traits.ts";

export const STAT_NAMES: Keywords<Stat> = {
  hp: ["HP", "HP", "最大HP", "HP最大値", "Max HP", "MaxHP"],
  ap: ["AP", "AP", "最大AP", "AP最大値", "Max AP", "MaxAP"],
  physical: ["物攻", "Physical", "物理攻撃力", "物理攻撃", "Physical attack"],
  mystic: ["神攻", "Mystic", "神秘攻撃力", "神秘攻撃", "Mystic attack"],
  accuracy: ["命中", "Accuracy", "命中力"],
  evasion: ["回避", "Evasion", "回避力"],
  defense: ["防技", "Defense", "防御技術", "Defence"],
  resistance: ["抵抗", "Resistance", "特殊抵抗", "特抵"],
  exa: ["EXA", "EXA"],
  exf: ["EXF", "EXF"],
  critical: ["CT", "CT", "クリティカル", "Critical"],
  fumble: ["FB", "FB", "ファンブル", "Fumble"],
  reaction: ["反応", "Reaction"],
  mobility: ["機動力", "Mobility", "機動"],
};

export const STATUS_NAMES: Keywords<BaseStatus> = {
  poison: ["毒", "Poison"],
  venom: ["猛毒", "Venom"],
  "deadly-poison": ["致死毒", "Deadly poison", "死毒"],
  burn: ["火炎", "Burn"],
  blaze: ["業炎", "Blaze"],
  inferno: ["炎獄", "Inferno"],
  bleed: ["出血", "Bleed"],
  "heavy-bleed": ["流血", "Heavy bleed"],
  "blood-loss": ["失血", "Blood loss"],
  choke: ["窒息", "Choke"],
  agony: ["苦鳴", "Agony"],
  anguish: ["懊悩", "Anguish"],
  chill: ["凍結", "Chill"],
  freeze: ["氷結", "Freeze"],
  icebound: ["氷漬", "Icebound", "氷漬け"],
  numb: ["痺れ", "Numb"],
  shock: ["ショック", "Shock"],
  electrified: ["感電", "Electrified"],
  shaken: ["乱れ", "Shaken"],
  staggered: ["崩れ", "Staggered"],
  "off-balance": ["体勢不利", "Off balance"],
  slow: ["足止", "Slow", "足止め"],
  mire: ["泥沼", "Mire"],
  stasis: ["停滞", "Stasis"],
  omen: ["不吉", "Omen"],
  misfortune: ["不運", "Misfortune"],
  doom: ["魔凶", "Doom"],
  paralysis: ["麻痺", "Paralysis"],
  bind: ["呪縛", "Bind"],
  petrify: ["石化", "Petrify"],
  confusion: ["混乱", "Confusion"],
  madness: ["狂気", "Madness"],
  charm: ["魅了", "Charm"],
  curse: ["呪い", "Curse"],
  mortal: ["致命", "Mortal wound"],
  seal: ["封印", "Seal"],
  darkness: ["暗闇", "Darkness"],
  rapture: ["恍惚", "Rapture"],
  rage: ["怒り", "Rage"],
};

/** A club's BS has one name in every language. */
export const statusNames = (status: Status): Spellings =>
  isClubStatus(status) ? [clubStatusName(status), clubStatusName(status)] : STATUS_NAMES[status];

export const KEYWORD_NAMES: Keywords<Keyword> = {
  fatal: ["必殺", "Fatal"],
  "ignore-defense": ["防無", "Ignore defense"],
  "weak-point": ["弱点", "Weak point"],
  hex: ["呪殺", "Hex"],
  chain: ["連", "Chain"],
  knockback: ["飛", "Knockback"],
  break: ["ブレイク", "Break"],
  "self-buff": ["自付", "Self buff", "自付与"],
  buff: ["付与", "Buff"],
  "other-buff": ["他者付与", "Other buff"],
  nonlethal: ["不殺", "Nonlethal"],
  versatile: ["万能", "Versatile"],
  healing: ["治癒", "Healing"],
  selective: ["識別", "Selective"],
  "no-damage": ["無", "No damage"],
  sub: ["副", "Sub"],
};

/** A skill's effects that carry a number, by their field in the skill. */
export const AMOUNT_NAMES = {
  charge: ["溜", "Charge", "溜め"],
  recoil: ["反動", "Recoil"],
  restoreHp: ["HP回復", "Restore HP"],
  restoreAp: ["AP回復", "Restore AP"],
  cure: ["BS回復", "Cure"],
} as const satisfies Keywords;
export type AmountEffect = keyof typeof AMOUNT_NAMES;

export const TRAIT_NAMES: Keywords<TraitId> = {
  regeneration: ["再生", "Regeneration"],
  recharge: ["充填", "Recharge"],
  counter: ["反", "Counter"],
  thorns: ["棘", "Thorns"],
  "physical-immunity": ["物無", "Physical immunity"],
  "mystic-immunity": ["神無", "Mystic immunity", "特無"],
  "status-immunity": ["BS無効", "Status immunity"],
  "poison-immunity": ["毒耐性", "Poison immunity"],
  "fire-immunity": ["火炎耐性", "Fire immunity"],
  "cold-immunity": ["凍気耐性", "Cold immunity"],
  "shock-immunity": ["電撃耐性", "Shock immunity"],
  "stagger-immunity": ["崩し耐性", "Stagger immunity"],
  "slow-immunity": ["足止耐性", "Slow immunity", "足止め耐性"],
  "omen-immunity": ["不吉耐性", "Omen immunity"],
  "paralysis-immunity": ["麻痺耐性", "Paralysis immunity"],
  "mind-immunity": ["精神耐性", "Mind immunity"],
  flight: ["飛行", "Flight"],
  wings: ["飛翼", "Wings"],
  aquatic: ["水中行動", "Aquatic", "水中適応"],
  breathless: ["呼吸不要", "Breathless"],
  reflexes: ["超反射神経", "Reflexes"],
  "nature-speech": ["自然会話", "Nature speech"],
  "plant-speech": ["植物疎通", "Plant speech"],
};
