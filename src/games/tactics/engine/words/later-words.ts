import type { Spellings } from "../../../../rules/setting.ts";
import { type Block, POWER_LIMITS, type Power } from "../sheet/blocks.ts";
import type { FlagTrait } from "../sheet/traits.ts";

interface LaterWord {
  readonly names: Spellings;
  /** Each takes the word's number, if it takes any. */
  readonly powers?: readonly Power[];
  readonly blocks?: readonly Block[];
  /** Its number is a share, and may be written with %. */
  readonly share?: true;
  /** Its number says how many times, and may be written after ×. */
  readonly times?: true;
}

const immunity = (id: FlagTrait, ...names: Spellings): LaterWord => ({
  names,
  blocks: [{ type: "trait", trait: { id } }],
});

/** What 追加用語 turns on. Every meaning is assumed, and a club's dictionary outranks it. */
export const LATER_WORDS: readonly LaterWord[] = [
  { names: ["必中", "Sure hit"], powers: ["sure-hit"] },
  { names: ["スプラッシュ", "Splash"], powers: ["strikes"], times: true },
  { names: ["復讐", "Vengeance"], powers: ["vengeance"] },
  { names: ["固定ダメージ", "Fixed damage"], powers: ["fixed-damage"] },
  { names: ["Mアタック", "M attack"], powers: ["ap-damage"] },
  { names: ["HP吸収", "HP drain", "H吸収"], powers: ["hp-drain"], share: true },
  { names: ["AP吸収", "AP drain", "A吸収"], powers: ["ap-drain"], share: true },
  { names: ["HA吸収", "HA drain"], powers: ["hp-drain", "ap-drain"], share: true },
  { names: ["鬼道", "Witchcraft"], powers: ["resistance-cut"] },
  { names: ["災厄", "Calamity"], powers: ["resistance-halved"] },
  { names: ["疫病", "Plague"], powers: ["resistance-denied"] },
  { names: ["移", "Advance"], powers: ["advance"] },
  { names: ["瞬付", "Instant buff", "瞬付与"], powers: ["instant"], blocks: [{ type: "keyword", keyword: "buff" }] },
  { names: ["能率", "Thrift"], powers: ["thrift"] },
  { names: ["出血無効", "Bleed immunity", "出血耐性"], powers: ["bleed-immunity"] },
  { names: ["窒息無効", "Choke immunity", "窒息耐性"], powers: ["choke-immunity"] },
  immunity("poison-immunity", "毒無効", "Poisonproof"),
  immunity("fire-immunity", "火炎無効", "Fireproof"),
  immunity("cold-immunity", "凍気無効", "Coldproof", "凍結無効"),
  immunity("shock-immunity", "電撃無効", "Shockproof", "痺れ無効"),
  immunity("stagger-immunity", "崩し無効", "Staggerproof", "乱れ無効"),
  immunity("slow-immunity", "足止無効", "Slowproof", "足止め無効"),
  immunity("omen-immunity", "不吉無効", "Omenproof"),
  immunity("paralysis-immunity", "麻痺無効", "Paralysisproof"),
  immunity("mind-immunity", "精神無効", "Mindproof", "混乱無効"),
];

export const takesNumber = ({ powers = [] }: LaterWord): boolean => powers.some((power) => POWER_LIMITS[power] > 1);

/** Undefined for a number that the word cannot take. */
export function blocksOf({ powers = [], blocks = [] }: LaterWord, amount = 1): Block[] | undefined {
  if (amount < 1 || powers.some((power) => amount > POWER_LIMITS[power])) return undefined;
  return [...powers.map((power): Block => ({ type: "power", power, amount })), ...blocks];
}
