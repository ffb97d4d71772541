import * as z from "zod";
import { amountSchema } from "./stats.ts";

/** The traits that carry a number: 再生n and 充填n. */
export const AMOUNT_TRAITS = ["regeneration", "recharge"] as const;

/** The traits that the house rule names, which work even from a 種族 or 非戦 line. */
export const NAMED_TRAITS = [
  "flight", // 飛行
  "wings", // 飛翼
  "aquatic", // 水中行動, 水中適応
  "breathless", // 呼吸不要
  "reflexes", // 超反射神経
  "nature-speech", // 自然会話
  "plant-speech", // 植物疎通
] as const;

export const FLAG_TRAITS = [
  "counter", // 反
  "thorns", // 棘
  "physical-immunity", // 物無
  "mystic-immunity", // 神無, 特無
  "status-immunity", // BS無効
  "poison-immunity", // 毒耐性
  "fire-immunity", // 火炎耐性
  "cold-immunity", // 凍気耐性
  "shock-immunity", // 電撃耐性
  "stagger-immunity", // 崩し耐性
  "slow-immunity", // 足止耐性
  "omen-immunity", // 不吉耐性
  "paralysis-immunity", // 麻痺耐性
  "mind-immunity", // 精神耐性
  ...NAMED_TRAITS,
] as const;

export type AmountTrait = (typeof AMOUNT_TRAITS)[number];
export type FlagTrait = (typeof FLAG_TRAITS)[number];
export type TraitId = AmountTrait | FlagTrait;

export const traitSchema = z.discriminatedUnion("id", [
  z.strictObject({ id: z.enum(AMOUNT_TRAITS), amount: amountSchema }),
  z.strictObject({ id: z.enum(FLAG_TRAITS) }),
]);

export type Trait = z.output<typeof traitSchema>;

export const hasTrait = (traits: readonly Trait[], id: TraitId): boolean => traits.some((trait) => trait.id === id);

export const traitAmount = (traits: readonly Trait[], id: AmountTrait): number =>
  traits.reduce((sum, trait) => sum + (trait.id === id ? trait.amount : 0), 0);

export const canFly = (traits: readonly Trait[]): boolean => hasTrait(traits, "flight") || hasTrait(traits, "wings");
