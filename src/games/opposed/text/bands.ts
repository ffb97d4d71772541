import type { Phrase } from "../../../rules/phrase.ts";
import { accept, type Result, refuse } from "../../../rules/result.ts";
import { bilingual, type Language, listed } from "../../../text/language.ts";
import { excerpt, type Problem, problem } from "../../../text/problem.ts";
import { Cursor, spell } from "../../../text/script/cursor.ts";
import { type Band, bandSchema, MAX_HP, type Range, rangeSchema } from "../engine/house-rules.ts";
import { BAND_EFFECTS, BAND_ROLLS } from "./keywords.ts";

type Read<Value> = Result<Value, Problem>;

const RANGE =
  /(\d+)(?: ?(?:[~〜\-−ー–]|から|to) ?(\d+)| ?(以上|or more|\+)| ?(以下|or less))?(?![\d])(?:の(?:時|とき)|なら|で)?(?: ?→)?/y;

/** `90~100`, `96~00`, `90以上` or one number. */
function rangeAt(cursor: Cursor, doubleZero: number): Read<Range> {
  const [found, first, last, upward, downward] =
    cursor.pattern(RANGE, bilingual("出目の範囲（90~100など）", "a range (90~100)")) ?? [];
  if (!found) return refuse(cursor.unexpected());
  const face = (digits = first) => (digits === "00" ? doubleZero : Number(digits));
  const range = rangeSchema.safeParse({ from: downward ? 0 : face(), to: upward ? 100 : face(last) }).data;
  return range ? accept(range) : refuse(badRange(found));
}

export function readRange(value: Phrase, doubleZero: number): Read<Range> {
  const cursor = new Cursor(value);
  const range = rangeAt(cursor, doubleZero);
  return range.ok && !cursor.done ? refuse(cursor.unexpected()) : range;
}

/** `攻撃 90~100 = ダメージ+1、回復1` */
export function readBand(value: Phrase, doubleZero: number): Read<Band> {
  const cursor = new Cursor(value);
  const roll = cursor.keyword(BAND_ROLLS);
  if (!roll) return refuse(cursor.unexpected());
  const range = rangeAt(cursor, doubleZero);
  if (!range.ok) return range;
  const band: Band = { roll, ...range.value };
  do {
    const effect = cursor.keyword(BAND_EFFECTS);
    if (effect === "success" || effect === "failure") {
      if (band.result && band.result !== effect) return refuse(BOTH_RESULTS);
      band.result = effect;
      continue;
    }
    if (effect === "damage" && cursor.pattern(/\d/y, bilingual("+1か-1", "+1 or -1"))) return refuse(UNSIGNED_DAMAGE);
    const amount = effect && cursor.integer();
    if (!effect || amount === undefined) return refuse(cursor.unexpected());
    band[effect] = (band[effect] ?? 0) + amount;
  } while (!cursor.done);
  if (band.counter !== undefined && roll === "attack") return refuse(ATTACK_COUNTERS);
  const checked = bandSchema.safeParse(band).data;
  return checked && checked.damage !== 0 ? accept(checked) : refuse(BAD_AMOUNT);
}

export const writeRange = ({ from, to }: Range, dash = "~"): string =>
  from === to ? `${from}` : `${from}${dash}${to}`;

export function writeBand(band: Band, language: Language): string {
  const word = (key: keyof typeof BAND_EFFECTS, amount: string | number = "") =>
    `${spell(BAND_EFFECTS[key], language)}${language === "en" && amount ? " " : ""}${amount}`;
  const { roll, result, damage, heal, counter } = band;
  const effects = [
    result && word(result),
    damage && word("damage", damage > 0 ? `+${damage}` : damage),
    heal && word("heal", heal),
    counter && word("counter", counter),
  ];
  return `${spell(BAND_ROLLS[roll], language)} ${writeRange(band)} = ${listed(
    effects.flatMap((effect) => effect || []),
    language,
  )}`;
}

const badRange = (text: string) =>
  problem(
    "bad-range",
    `範囲「${excerpt(text)}」は使えません。0〜100の数を、小さい方から「90~100」のように書いてください。`,
    `"${excerpt(text)}" is no range. Write numbers from 0 to 100, the lower first: "90~100".`,
  );
const BOTH_RESULTS = problem(
  "bad-band",
  "1つの特殊に「成功」と「失敗」の両方は書けません。",
  "One band cannot be both a success and a failure.",
);
const ATTACK_COUNTERS = problem("bad-band", "「反撃」は防御の特殊にだけ書けます。", "Only a defence can counter.");
const UNSIGNED_DAMAGE = problem(
  "bad-band",
  "特殊のダメージは、ふだんのダメージからの増減です。「ダメージ+1」のように「+」か「-」を付けてください。",
  'A band changes the usual damage, so it needs a sign: "damage +1".',
);
const BAD_AMOUNT = problem(
  "bad-number",
  `回復と反撃は1〜${MAX_HP}、ダメージは「+1」「-1」のように0以外で書いてください。`,
  `Heal and counter take 1 to ${MAX_HP}, and damage a change such as +1 or -1.`,
);
