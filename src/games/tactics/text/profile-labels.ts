import { type Bilingual, bilingual, inBoth, type Language } from "../../../text/language.ts";
import { type Keywords, spell } from "../../../text/script/cursor.ts";
import { type Mark, PROFILE_KEYS, type ProfileKey } from "../engine/model/profile.ts";
import { KEYWORD_NAMES, STAT_NAMES, STATUS_NAMES, TRAIT_NAMES } from "../engine/words/names.ts";
import { ACTION_NAMES, GRADE_NAMES } from "./vocabulary.ts";

export const MARK_NAMES: Readonly<Record<Mark, Bilingual<string>>> = {
  O: bilingual("公式の資料で確認", "seen in an official source"),
  F: bilingual("有志の資料で確認", "seen in players' sources"),
  A: bilingual("資料がなく仮定", "assumed, for want of a source"),
};

/** A key is `subject.aspect`, and its label is made of the two. */
const SUBJECTS: Keywords = {
  ...STAT_NAMES,
  ...ACTION_NAMES,
  ...KEYWORD_NAMES,
  ...TRAIT_NAMES,
  ...STATUS_NAMES,
  ...GRADE_NAMES,
  critical: ["クリティカル", "Critical"],
  check: ["判定", "Check"],
  recovery: ["自然回復", "Recovery"],
  pressure: ["連続被攻撃", "Repeated attacks"],
  airborne: ["空中", "Airborne"],
};

const ASPECTS: Keywords = {
  ...STAT_NAMES,
  from: ["基準値", "threshold"],
  second: ["2回目の減少", "second roll penalty"],
  third: ["3回目の減少", "third roll penalty"],
  fourth: ["4回目の減少", "fourth roll penalty"],
  checks: ["最大回数", "most checks"],
  turns: ["持続ターン", "turns"],
  divisor: ["割る数", "divisor"],
  free: ["補正なしの回数", "free count"],
  damage: ["ダメージ率", "damage percent"],
  repeats: ["最大回数", "most repeats"],
  percent: ["反射率", "percent"],
  hp: ["HP減少", "HP loss"],
  ap: ["AP減少", "AP loss"],
  hpPercent: ["HP減少率", "HP loss percent"],
  fumbleTimes: ["FB倍率", "FB factor"],
  damageTimes: ["ダメージ倍率", "damage factor"],
  chance: ["発生率", "chance"],
};

const IRREGULAR: Partial<Record<ProfileKey, Bilingual<string>>> = {
  "exa.step": bilingual("EXAの5回目以降の減少幅", "EXA later penalty step"),
  "pressure.step": bilingual("連続被攻撃の回避減少", "Repeated attacks Evasion penalty"),
  "pressure.limit": bilingual("連続被攻撃の回避減少上限", "Repeated attacks penalty limit"),
  "defense.step": bilingual("防技の軽減率の刻み", "Defense reduction step"),
  "defense.limit": bilingual("防技の軽減率の上限", "Defense reduction limit"),
  "exf.hp": bilingual("EXFで残るHP", "EXF HP left"),
  "vengeance.times": bilingual("復讐の倍率", "Vengeance factor"),
  "calamity.divisor": bilingual("災厄の割る数", "Calamity divisor"),
  "instant.uses": bilingual("瞬付の1手番の回数", "Instant buff uses a slot"),
  "instant.turns": bilingual("瞬付の持続ターン", "Instant buff turns"),
  "hex.damage": bilingual("呪殺のダメージ", "Hex damage"),
};

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function profileLabel(key: ProfileKey, language: Language): string {
  const [subject = "", aspect = "", distance] = key.split(".");
  if (subject === "range") {
    return language === "ja" ? `R${aspect}の距離${distance}での命中` : `R${aspect} at distance ${distance} Accuracy`;
  }
  const parts = [SUBJECTS[subject], ASPECTS[aspect]].map((part) => (part ? spell(part, language) : key));
  return IRREGULAR[key]?.[language] ?? capitalized(parts.join(language === "ja" ? "の" : " "));
}

/** A script names an override by either label, or by its key. */
export const PROFILE_NAMES = Object.fromEntries(
  PROFILE_KEYS.map((key) => {
    const { ja, en } = inBoth((language) => profileLabel(key, language));
    return [key, [ja, en, key]];
  }),
) as Record<ProfileKey, [string, string, string]>;
