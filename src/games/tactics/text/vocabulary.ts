import type { Keywords } from "../../../text/script/cursor.ts";
import type { CommandType, Unit } from "../engine/model/commands.ts";
import type { RollKind } from "../engine/model/dice.ts";
import type { Grade } from "../engine/model/events.ts";
import type { SourceKind } from "../engine/sheet/sheet.ts";
import type { Area, AttackKind } from "../engine/sheet/skill.ts";
import { STAT_NAMES } from "../engine/words/names.ts";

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
