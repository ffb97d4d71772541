import { type FlagTrait, hasTrait, type Trait } from "./traits.ts";

/** Each BS, with the immunity of its line. Its numbers are in the profile, under its name. */
const LINE_IMMUNITY = {
  poison: "poison-immunity", // 毒
  venom: "poison-immunity", // 猛毒
  "deadly-poison": "poison-immunity", // 致死毒
  burn: "fire-immunity", // 火炎
  blaze: "fire-immunity", // 業炎
  inferno: "fire-immunity", // 炎獄
  bleed: null, // 出血
  "heavy-bleed": null, // 流血
  "blood-loss": null, // 失血
  choke: null, // 窒息
  agony: null, // 苦鳴
  anguish: null, // 懊悩
  chill: "cold-immunity", // 凍結
  freeze: "cold-immunity", // 氷結
  icebound: "cold-immunity", // 氷漬
  numb: "shock-immunity", // 痺れ
  shock: "shock-immunity", // ショック
  electrified: "shock-immunity", // 感電
  shaken: "stagger-immunity", // 乱れ
  staggered: "stagger-immunity", // 崩れ
  "off-balance": "stagger-immunity", // 体勢不利
  slow: "slow-immunity", // 足止
  mire: "slow-immunity", // 泥沼
  stasis: "slow-immunity", // 停滞
  omen: "omen-immunity", // 不吉
  misfortune: "omen-immunity", // 不運
  doom: "omen-immunity", // 魔凶
  paralysis: "paralysis-immunity", // 麻痺
  bind: "paralysis-immunity", // 呪縛
  petrify: "paralysis-immunity", // 石化
  confusion: "mind-immunity", // 混乱
  madness: "mind-immunity", // 狂気
  charm: "mind-immunity", // 魅了
  curse: null, // 呪い
  mortal: null, // 致命
  seal: null, // 封印
  darkness: null, // 暗闇
  rapture: null, // 恍惚
  rage: null, // 怒り
} as const satisfies Record<string, FlagTrait | null>;

export type Status = keyof typeof LINE_IMMUNITY;
export const STATUSES = Object.keys(LINE_IMMUNITY) as [Status, ...Status[]];

/** The statuses that replace a slot's actions with an attack. Any other that triggers only loses them. */
const MIND_STATUSES = ["confusion", "madness", "charm"] as const satisfies Status[];
export type MindStatus = (typeof MIND_STATUSES)[number];

export const isMindStatus = (status: Status): status is MindStatus => MIND_STATUSES.some((mind) => mind === status);

export function isImmune(traits: readonly Trait[], status: Status): boolean {
  const line = LINE_IMMUNITY[status];
  return hasTrait(traits, "status-immunity") || (line !== null && hasTrait(traits, line));
}
