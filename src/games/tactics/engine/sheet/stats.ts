import * as z from "zod";

export const STATS = [
  "hp",
  "ap",
  "physical", // 物理攻撃力
  "mystic", // 神秘攻撃力
  "accuracy", // 命中
  "evasion", // 回避
  "defense", // 防御技術
  "resistance", // 特殊抵抗
  "exa",
  "exf",
  "critical", // CT
  "fumble", // FB
  "reaction", // 反応
  "mobility", // 機動力
] as const;
export type Stat = (typeof STATS)[number];

/** The stats that a skill or a one-off modifier can change for one attack. */
export const ATTACK_STATS = ["physical", "mystic", "accuracy", "critical", "fumble"] as const;

export const MAX_AMOUNT = 999_999;
/** Each 10 points are one more roll and main action in every slot. */
const MAX_EXA = 9999;

export const amountSchema = z.int().min(0).max(MAX_AMOUNT);
export const signedSchema = z.int().min(-MAX_AMOUNT).max(MAX_AMOUNT);

const stat = signedSchema.default(0);

export const statsSchema = z.strictObject({
  hp: amountSchema.min(1),
  ap: amountSchema.default(0),
  physical: stat,
  mystic: stat,
  accuracy: stat,
  evasion: stat,
  defense: stat,
  resistance: stat,
  exa: signedSchema.max(MAX_EXA).default(0),
  exf: stat,
  critical: stat,
  fumble: stat,
  reaction: stat,
  mobility: stat,
});

export const modifiersSchema = z.partialRecord(z.enum(STATS), signedSchema);

export type Stats = z.output<typeof statsSchema>;
export type Modifiers = z.output<typeof modifiersSchema>;
