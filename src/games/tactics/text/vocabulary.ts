import type { Keywords } from "../../../text/script/cursor.ts";
import type { CommandType, Unit } from "../engine/model/commands.ts";
import type { RollKind } from "../engine/model/dice.ts";
import type { Grade } from "../engine/model/events.ts";
import type { SourceKind } from "../engine/sheet/sheet.ts";
import type { Area, AttackKind, Keyword } from "../engine/sheet/skill.ts";
import type { Stat } from "../engine/sheet/stats.ts";
import type { Status } from "../engine/sheet/statuses.ts";
import type { TraitId } from "../engine/sheet/traits.ts";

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

export const STATUS_NAMES: Keywords<Status> = {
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

export const KIND_NAMES: Keywords<AttackKind> = {
  physical: ["物", "Physical", "物理"],
  mystic: ["神", "Mystic", "神秘"],
};

/** The ranges that have a name. Any range may also be written Rn. */
export const RANGE_NAMES = {
  0: ["至", "R0", "至近", "至近距離"],
  1: ["近", "R1", "近接", "近距離"],
  2: ["中", "R2", "中距離"],
  3: ["遠", "R3", "遠距離"],
  4: ["超", "R4", "超遠", "超遠距離"],
  self: ["自", "self", "自身"],
} as const satisfies Keywords;

export const AREA_NAMES: Keywords<Area> = {
  single: ["単", "single", "単体"],
  cell: ["範", "cell", "範囲"],
  burst: ["域", "burst"],
  pierce: ["貫", "pierce", "貫通"],
  row: ["列", "row"],
  fan: ["扇", "fan"],
  special: ["特", "special"],
};

export const SOURCE_NAMES: Keywords<SourceKind> = {
  equipment: ["装備", "Equipment", "装備品", "武器", "防具", "アクセサリ", "アクセサリー"],
  passive: ["パッシブ", "Passive", "パッシブスキル", "パッシヴ", "Passives"],
  racial: ["種族", "Racial", "種族スキル", "Race"],
  "non-combat": ["非戦", "Non-combat", "非戦スキル", "非戦闘スキル", "Noncombat"],
  trait: ["特性", "Traits", "Trait"],
};

export const ROLL_NAMES: Keywords<RollKind> = {
  reaction: ["反応", "reaction", "反応判定", "先制判定"],
  trigger: ["BS判定", "trigger"],
  recovery: ["自然回復", "recovery", "自然回復判定"],
  exa: ["EXA", "EXA", "EXA判定"],
  accuracy: ["命中", "accuracy", "命中判定"],
  evasion: ["回避", "evasion", "回避判定"],
  grade: ["命中度", "grade", "命中度判定"],
  defense: ["防技", "defense", "防技判定", "防御技術", "防御技術判定", "defence"],
  resistance: ["抵抗", "resistance", "抵抗判定", "特殊抵抗", "特殊抵抗判定"],
  exf: ["EXF", "EXF", "EXF判定"],
  activation: ["発動", "activation", "発動判定"],
  victim: ["対象", "victim"],
  objective: ["ターゲット", "target"],
};

export const ACTION_NAMES: Keywords<CommandType> = {
  place: ["配置", "place"],
  wait: ["待機", "wait"],
  begin: ["開始", "begin", "手番開始"],
  move: ["移動", "move"],
  "full-move": ["全力移動", "full move"],
  "focus-attack": ["攻撃集中", "focus attack"],
  "focus-defense": ["防御集中", "focus defense"],
  "full-defense": ["全力防御", "full defense"],
  attack: ["攻撃", "attack"],
  "full-attack": ["全力攻撃", "full attack"],
  use: ["使用", "use"],
  charge: ["溜め", "charge", "溜"],
  mark: ["マーク", "mark"],
  block: ["ブロック", "block"],
  cover: ["かばう", "cover", "庇う"],
  push: ["飛", "push"],
  resume: ["続行", "resume"],
  end: ["終了", "end", "手番終了"],
};

export const GRADE_NAMES: Keywords<Grade> = {
  light: ["ライトヒット", "light hit"],
  clean: ["クリーンヒット", "clean hit"],
  hard: ["ハードヒット", "hard hit"],
  smash: ["スマッシュヒット", "smash hit"],
};

export const UNIT_NAMES: Keywords<Exclude<Unit, number>> = { objective: ["ターゲット", "Target"] };

export const NORMAL_ATTACK = { normal: ["通常攻撃", "normal attack"] } as const satisfies Keywords;

export const NOTHING = { none: ["なし", "none", "無し", "無", "特になし", "-", "ー"] } as const satisfies Keywords;

export const GAUGE_NAMES = {
  hp: STAT_NAMES.hp,
  ap: STAT_NAMES.ap,
  damage: ["ダメージ", "damage"],
} as const satisfies Keywords;
