import { type Bilingual, bilingual, type Language } from "../../../text/language.ts";
import { type Keywords, spell } from "../../../text/script/cursor.ts";
import type { EffectId, Field } from "../engine/board/field.ts";
import type { FieldId } from "../engine/board/fields.ts";
import { DESTROYERS, GUARDIANS } from "../engine/model/settings.ts";

export const FIELD_NAMES: Keywords<FieldId | "custom"> = {
  standard: ["標準", "Standard", "模擬戦場", "通常"],
  blood: ["血戦場", "Blood pit", "血戦"],
  indoor: ["屋内戦", "Indoors", "屋内", "indoor"],
  sea: ["洋上戦", "Open sea", "洋上", "sea"],
  defense: ["防衛戦", "Defense", "防衛", "defence"],
  storm: ["大嵐戦", "Storm", "大嵐"],
  jungle: ["密林戦", "Jungle", "密林"],
  custom: ["自作", "Custom", "自作戦場"],
};

export const EFFECT_NAMES: Keywords<EffectId> = {
  "no-equipment": ["装備無効", "No equipment"],
  "no-skills": ["スキル禁止", "No skills"],
  "water-drag": ["水の抵抗", "Water drag"],
  drowning: ["溺れ", "Drowning"],
  objective: ["ターゲット", "Target"],
  "closing-zone": ["ダメージゾーン", "Damage zone"],
  downdraft: ["落下", "Falls"],
  undergrowth: ["茂み", "Undergrowth"],
  ambush: ["奇襲", "Ambush"],
  woodcraft: ["森の心得", "Woodcraft"],
};

export const EFFECT_SUMMARIES: Readonly<Record<EffectId, Bilingual<string>>> = {
  "no-equipment": bilingual("装備の補正と特性がなくなる", "Equipment gives no modifiers and no traits"),
  "no-skills": bilingual("アクティブスキルは付与も含めて使えない", "No active skills, buffs included"),
  "water-drag": bilingual(
    "高度0以下では命中・回避・防技-10、機動力は半分",
    "At altitude 0 or below: Accuracy, Evasion and Defense -10, and half Mobility",
  ),
  drowning: bilingual(
    "水中で3回続けて手番を終えると100ダメージ、以後100ずつ増える",
    "A third slot in a row ended under water deals 100, and each one after it 100 more",
  ),
  objective: bilingual(
    "10ターンでターゲットを6個壊せば破壊者の、防げば守護者の勝ち",
    "Destroyers win with 6 targets destroyed in 10 turns; otherwise Guardians do",
  ),
  "closing-zone": bilingual(
    "5ターンごとに外周と上空から広がり、中で手番を終えると最大HPの30%を失う",
    "It closes in every 5 turns, and a slot ended in it costs 30% of maximum HP",
  ),
  downdraft: bilingual(
    "空中で最大HPの30%を超えるダメージを受けると1マス下がり、地面に落ちると100ダメージ",
    "A flyer who takes over 30% of maximum HP drops a cell, and hitting the ground deals 100",
  ),
  undergrowth: bilingual(
    "攻撃のレンジ1につき命中-10、CT+5",
    "Accuracy -10 and CT +5 for each step of an attack's range",
  ),
  ambush: bilingual("攻撃集中と全力攻撃の補正が3倍", "Focus attack and full attack have triple modifiers"),
  woodcraft: bilingual(
    "超反射神経は回避時CT+5、自然会話か植物疎通は回避+5",
    "Reflexes gives CT +5 when evading; Nature speech or Plant speech gives Evasion +5",
  ),
};

/** The two sides of a field with an objective. */
export const ROLE_NAMES = {
  [DESTROYERS]: [DESTROYERS, "Destroyers", "destroyer", `【${DESTROYERS}】`],
  [GUARDIANS]: [GUARDIANS, "Guardians", "guardian", `【${GUARDIANS}】`],
} as const satisfies Keywords;

export const sideName = (side: string, language: Language): string =>
  side === DESTROYERS || side === GUARDIANS ? spell(ROLE_NAMES[side], language) : side;

export const fieldName = (field: FieldId | Field, language: Language): string =>
  typeof field === "string" ? spell(FIELD_NAMES[field], language) : (field.name ?? spell(FIELD_NAMES.custom, language));
