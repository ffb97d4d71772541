import * as z from "zod";
import { choice, limit, NOTES, toggle } from "../../../rules/setting.ts";

export const MIN_FIGHTERS = 2;
export const MAX_FIGHTERS = 12;
export const MAX_HP = 9_999;
export const MAX_BANDS = 30;

const WINNER = [
  {
    value: "high",
    name: ["大きい方", "higher", "大きい方が勝ち", "大きいほう", "高いほう", "高い方", "大", "high"],
    label: ["大きい方", "The higher"],
  },
  {
    value: "low",
    name: ["小さい方", "lower", "小さい方が勝ち", "小さいほう", "低いほう", "低い方", "小", "low"],
    label: ["小さい方", "The lower"],
  },
] as const;

/** The settings that are a plain choice. `ダメージ`, `特殊` and `復活` have shapes of their own, below. */
export const HOUSE_RULES = {
  dice: choice({
    name: ["ダイス", "Dice"],
    options: [
      { value: "d100", name: ["100", "100", "1D100", "D100", "100面"], label: ["1D100", "A d100"] },
      {
        value: "red-blue",
        name: ["赤青", "red and blue", "赤と青"],
        label: ["赤で攻撃、青で防御", "Red attacks, blue defends"],
      },
    ],
  }),
  doubleZero: choice({
    name: ["00の扱い", "00 counts as"],
    options: [
      { value: 100, name: ["100", "100"], label: ["100として扱う", "Counts as 100"] },
      { value: 0, name: ["0", "0"], label: ["0として扱う", "Counts as 0"] },
    ],
  }),
  initiative: choice({ name: ["先攻判定", "Initiative", "先行判定"], options: WINNER }),
  contest: choice({ name: ["判定", "Contest"], options: WINNER }),
  tie: choice({
    name: ["同値", "Tie", "同点"],
    options: [
      {
        value: "defender",
        name: ["防御側", "defender", "防御側の勝ち", "防御側優先"],
        label: ["防御側の勝ち", "The defender wins"],
      },
      {
        value: "attacker",
        name: ["攻撃側", "attacker", "攻撃側の勝ち", "攻撃側優先"],
        label: ["攻撃側の勝ち", "The attacker wins"],
      },
      {
        value: "reroll",
        name: ["振り直し", "reroll", "振りなおし", "防御側が振り直す"],
        label: ["防御側が振り直す", "The defender rolls again"],
      },
    ],
  }),
  defense: toggle({
    name: ["防御", "Defense", "Defence"],
    label: ["防御のダイスを振る", "The target rolls to defend"],
    default: true,
  }),
  doubles: choice({
    name: ["ゾロ目", "Doubles"],
    options: [
      { value: "plain", name: ["なし", "none", "無し"], label: ["特になし", "Nothing special"] },
      { value: "twice", name: ["2倍", "twice", "二倍", "倍", "x2", "×2"], label: ["出目を2倍にする", "Count twice"] },
    ],
  }),
  revivalLimit: limit({
    name: ["復活回数", "Revival rolls"],
    label: ["復活を振れる回数", "Revival rolls each"],
    min: 0,
    max: 99,
  }),
  order: choice({
    name: ["行動順", "Order"],
    options: [
      { value: "fixed", name: ["固定", "fixed"], label: ["毎ターン同じ", "The same each turn"] },
      {
        value: "reversing",
        name: ["毎ターン逆順", "reversing", "逆順"],
        label: ["ターンごとに逆順", "Reversed each turn"],
      },
    ],
  }),
  turnCap: limit({ name: ["ターン上限", "Turn cap"], min: 1, max: 999 }),
  notes: NOTES,
};

/** Damage that is no fixed number: 差, 攻撃の目 and 出目. */
export const DAMAGE_SOURCES = ["margin", "attack", "roll"] as const;
export type DamageSource = (typeof DAMAGE_SOURCES)[number];
export const damageSchema = z.union([z.int().min(0).max(MAX_HP), z.enum(DAMAGE_SOURCES)]).default(1);

/** A check's code, with the sentence that a form or a room shows for it. */
export const because = (error: string, ja: string, en: string) => ({ error, params: { ja, en } });

const rangeOrder = (ja: string, en: string) =>
  because("range-order", `${ja}の範囲は、小さい数から書いてください。`, `${en} range begins with its lower number.`);

const face = z.int().min(0).max(100);
const amount = z.int().min(1).max(MAX_HP);
const ascends = ({ from, to }: { from: number; to: number }) => from <= to;

export const rangeSchema = z
  .strictObject({ from: face, to: face })
  .refine(ascends, rangeOrder("復活する出目", "The revival's"));
export type Range = z.output<typeof rangeSchema>;

export const bandSchema = z
  .strictObject({
    roll: z.enum(["attack", "defense"]),
    from: face,
    to: face,
    /** 成功 or 失敗, whatever the other roll. */
    result: z.enum(["success", "failure"]).optional(),
    /** Added to the damage of a hit. */
    damage: z.int().min(-MAX_HP).max(MAX_HP).optional(),
    /** 回復n, for its roller. */
    heal: amount.optional(),
    /** 反撃n, which a defence deals on a miss. */
    counter: amount.optional(),
  })
  .refine(ascends, rangeOrder("特別な出目", "A special roll's"))
  .refine(
    ({ result, damage, heal, counter }) => result || damage || heal || counter,
    because("band-effect", "特殊には、効果が1つ以上必要です。", "A band needs an effect."),
  )
  .refine(
    ({ roll, counter }) => roll === "defense" || counter === undefined,
    because("band-counter", "反撃は、防御の特殊にだけ付けられます。", "Only a defence can counter."),
  );

/** 特殊 */
export type Band = z.output<typeof bandSchema>;

export const within = ({ from, to }: Range, value: number): boolean => value >= from && value <= to;
