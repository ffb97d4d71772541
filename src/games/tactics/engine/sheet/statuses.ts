import * as z from "zod";
import { MAX_NAME_LENGTH } from "../../../../rules/names.ts";
import type { Modifiers } from "./stats.ts";

/** Each BS, with the immunity of its line. Its numbers are in the profile, under its name. */
export const LINE_IMMUNITY = {
  poison: "poison-immunity", // 毒
  venom: "poison-immunity", // 猛毒
  "deadly-poison": "poison-immunity", // 致死毒
  burn: "fire-immunity", // 火炎
  blaze: "fire-immunity", // 業炎
  inferno: "fire-immunity", // 炎獄
  bleed: "bleed-immunity", // 出血
  "heavy-bleed": "bleed-immunity", // 流血
  "blood-loss": "bleed-immunity", // 失血
  choke: "choke-immunity", // 窒息
  agony: "choke-immunity", // 苦鳴
  anguish: "choke-immunity", // 懊悩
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
} as const;

export type BaseStatus = keyof typeof LINE_IMMUNITY;
export const STATUSES = Object.keys(LINE_IMMUNITY) as [BaseStatus, ...BaseStatus[]];

/** 独自BS, by its name in the match's dictionary. */
export type ClubStatus = `club:${string}`;
export type Status = BaseStatus | ClubStatus;

const CLUB = "club:";
export const clubStatus = (name: string): ClubStatus => `${CLUB}${name}`;
export const isClubStatus = (status: Status): status is ClubStatus => status.startsWith(CLUB);
export const clubStatusName = (status: ClubStatus): string => status.slice(CLUB.length);

/** A sheet names a club's BS only in text, which a match's dictionary then reads. */
export const baseStatusSchema: z.ZodType<Status, Status> = z.enum(STATUSES);
export const statusSchema = z.union([z.enum(STATUSES), z.templateLiteral([CLUB, z.string().max(MAX_NAME_LENGTH)])]);

export type Immunity = NonNullable<(typeof LINE_IMMUNITY)[BaseStatus]>;
export const isLineImmunity = (id: string): id is Immunity => Object.values(LINE_IMMUNITY).some((each) => each === id);

/** What a BS does: from the profile, or from its definition. */
export interface StatusRule {
  /** Lost in each slot. */
  readonly hp: number;
  readonly hpPercent: number;
  readonly ap: number;
  readonly apPercent: number;
  /** Of taking the slot's actions, in percent. Null for a status that makes no such roll. */
  readonly chance: number | null;
  readonly fumbleTimes: number;
  readonly modifiers: Modifiers;
  /** Besides BS無効, which stops them all. */
  readonly immunities: readonly Immunity[];
}

/** The statuses that replace a slot's actions with an attack. Any other that triggers only loses them. */
const MIND_STATUSES = ["confusion", "madness", "charm"] as const satisfies Status[];
export type MindStatus = (typeof MIND_STATUSES)[number];

export const isMindStatus = (status: Status): status is MindStatus => MIND_STATUSES.some((mind) => mind === status);
