import * as z from "zod";
import { nameSchema, oneLine } from "../../../../rules/names.ts";
import { amountSchema, type Modifiers, modifiersSchema, STATS, type Stat } from "./stats.ts";
import { baseStatusSchema, type Status } from "./statuses.ts";
import { type Trait, traitSchema } from "./traits.ts";

export const ATTACK_KINDS = ["physical", "mystic"] as const;
export type AttackKind = (typeof ATTACK_KINDS)[number];

export const AREAS = [
  "single", // 単
  "cell", // 範
  "burst", // 域
  "pierce", // 貫
  "row", // 列
  "fan", // 扇
  "special", // 特
] as const;
export type Area = (typeof AREAS)[number];

const STRIKE_KEYWORDS = [
  "fatal", // 必殺
  "ignore-defense", // 防無
  "weak-point", // 弱点
  "hex", // 呪殺
  "chain", // 連
  "knockback", // 飛
  "break", // ブレイク
] as const;

const BUFF_KEYWORDS = [
  "self-buff", // 自付, 自付与
  "buff", // 付与
  "other-buff", // 他者付与
] as const;

export const KEYWORDS = [
  ...STRIKE_KEYWORDS,
  ...BUFF_KEYWORDS,
  "nonlethal", // 不殺
  "versatile", // 万能
  "healing", // 治癒
  "selective", // 識別
  "no-damage", // 無
  "sub", // 副
] as const;
export type Keyword = (typeof KEYWORDS)[number];

export const MAX_RANGE = 99;
export const MAX_EFFECTS = 40;
export const MAX_EFFECT_LENGTH = 1_000;

export const rangeSchema = z.int().min(0).max(MAX_RANGE);
export const traitsSchema = z.array(traitSchema).max(MAX_EFFECTS).default([]);
/** Effects beyond the game of 2018, as they were written. Those that a match has no words for are applied by hand. */
export const byHandSchema = z.array(oneLine(MAX_EFFECT_LENGTH).min(1)).max(MAX_EFFECTS).default([]);

export const skillSchema = z.strictObject({
  name: nameSchema,
  kind: z.enum(ATTACK_KINDS),
  range: z.union([rangeSchema, z.literal("self")]),
  area: z.enum(AREAS).default("single"),
  ap: amountSchema.default(0),
  /** For this attack only or, with a buff keyword, the buff. */
  modifiers: modifiersSchema.default({}),
  statuses: z.array(baseStatusSchema).max(MAX_EFFECTS).default([]),
  keywords: z.array(z.enum(KEYWORDS)).max(MAX_EFFECTS).default([]),
  /** 溜n */
  charge: z.int().min(1).max(99).optional(),
  /** 反動n */
  recoil: amountSchema.optional(),
  /** HP回復n, AP回復n and BS回復n */
  restoreHp: amountSchema.optional(),
  restoreAp: amountSchema.optional(),
  cure: amountSchema.optional(),
  /** What the buff grants. */
  traits: traitsSchema,
  byHand: byHandSchema,
});

export type Skill = z.output<typeof skillSchema>;

export const isStrikeKeyword = (keyword: Keyword): boolean => STRIKE_KEYWORDS.some((each) => each === keyword);
export const hasKeyword = (skill: Skill, keyword: Keyword): boolean => skill.keywords.includes(keyword);
export const isBuff = (skill: Skill): boolean => BUFF_KEYWORDS.some((keyword) => hasKeyword(skill, keyword));
export const statedRange = ({ range }: Skill): number => (range === "self" ? 0 : range);
export const dealsDamage = (skill: Skill): boolean => !hasKeyword(skill, "no-damage") && !hasKeyword(skill, "healing");

/** Whether it is declared with 攻撃. */
export const isAttack = (skill: Skill): boolean =>
  !isBuff(skill) &&
  (skill.restoreHp ?? skill.restoreAp ?? skill.cure) === undefined &&
  !(skill.range === "self" && skill.area === "single");

/** Whether it is declared with 使用. A 治癒 skill that restores nothing can go either way. */
export const isSupport = (skill: Skill): boolean => !isAttack(skill) || hasKeyword(skill, "healing");

/** Known effects that mean nothing on this kind of skill, such as a BS on a healing skill. */
export interface StrayEffects {
  readonly modifiers: Modifiers;
  readonly statuses: readonly Status[];
  readonly keywords: readonly Keyword[];
  readonly traits: readonly Trait[];
}

/** The referee leaves these to the players, as it does `byHand`. Null if there are none. */
export function strayEffects(skill: Skill): StrayEffects | null {
  const attack = isAttack(skill);
  const applied: Stat[] = attack ? [skill.kind, "accuracy", "critical", "fumble"] : ["critical", "fumble"];
  const stats = isBuff(skill) ? [] : STATS.filter((stat) => skill.modifiers[stat] && !applied.includes(stat));
  const statuses = attack ? [] : skill.statuses;
  const keywords = attack ? [] : STRIKE_KEYWORDS.filter((keyword) => hasKeyword(skill, keyword));
  const traits = isBuff(skill) ? [] : skill.traits;
  if (stats.length + statuses.length + keywords.length + traits.length === 0) return null;
  const modifiers = Object.fromEntries(stats.map((stat) => [stat, skill.modifiers[stat]]));
  return { modifiers, statuses, keywords, traits };
}

export const needsHand = (skill: Skill): boolean => skill.byHand.length > 0 || strayEffects(skill) !== null;
