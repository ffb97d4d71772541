import { bilingual, type Language, listed } from "../../../../text/language.ts";
import { spell } from "../../../../text/script/cursor.ts";
import { PROFILE, type ProfileKey, type ProfileOverrides } from "../../engine/model/profile.ts";
import type { Block, Clause, Condition, Power } from "../../engine/sheet/blocks.ts";
import type { Sheet } from "../../engine/sheet/sheet.ts";
import type { Glossary } from "../../engine/words/dictionary.ts";
import { glossSheet } from "../../engine/words/gloss.ts";
import { LATER_WORDS } from "../../engine/words/later-words.ts";
import { AMOUNT_NAMES, KEYWORD_NAMES, statusNames } from "../../engine/words/names.ts";
import type { Term } from "../../engine/words/terms.ts";
import { writeModifiers, writeTrait } from "../sheet/write.ts";

type Meaning = (n: number | string, figure: (key: ProfileKey) => number) => string;

const POWERS = bilingual<Record<Power, Meaning>>(
  {
    "sure-hit": () => "ファンブル以外で外れる攻撃が、ライトヒットになる",
    strikes: (n) => `威力を${n}分の1にして${n}回攻撃する`,
    vengeance: (n, figure) => `攻撃力に「${n}×${figure("vengeance.times")}×失ったHP÷最大HP」を足す`,
    "fixed-damage": (n) => `命中すると、軽減されないダメージを${n}追加する`,
    "ap-damage": (n) => `命中すると、相手のAPを${n}減らす`,
    "hp-drain": (n) => `相手が失ったHPの${n}%だけHPを回復する`,
    "ap-drain": (n) => `相手が失ったHPの${n}%だけAPを回復する`,
    "resistance-cut": (n) => `この攻撃のBSに対する抵抗を${n}下げる`,
    "resistance-halved": (_, figure) => `この攻撃のBSに対する抵抗を${figure("calamity.divisor")}分の1にする`,
    "resistance-denied": () => "この攻撃のBSには抵抗判定がない（耐性は有効）",
    advance: () => "攻撃の前に、行動を使わず機動力の分まで移動できる",
    instant: (_, figure) =>
      `行動を使わない付与。1手番に${figure("instant.uses")}回、${figure("instant.turns") === 1 ? "そのターンの終わりまで" : `${figure("instant.turns")}ターン続く`}`,
    thrift: (n) => `スキルの消費APが${n}減る`,
    "bleed-immunity": () => "出血・流血・失血を受けない",
    "choke-immunity": () => "窒息・苦鳴・懊悩を受けない",
  },
  {
    "sure-hit": () => "a miss, other than a fumble, is a light hit",
    strikes: (n) => `${n} strikes, each of 1/${n} of the power`,
    vengeance: (n, figure) => `adds ${n} × ${figure("vengeance.times")} × lost HP / maximum HP to the attack`,
    "fixed-damage": (n) => `a hit deals ${n} more, past any defence`,
    "ap-damage": (n) => `a hit also takes ${n} AP`,
    "hp-drain": (n) => `regains as HP ${n}% of the HP taken`,
    "ap-drain": (n) => `regains as AP ${n}% of the HP taken`,
    "resistance-cut": (n) => `Resistance is ${n} less against this attack's statuses`,
    "resistance-halved": (_, figure) =>
      `Resistance is divided by ${figure("calamity.divisor")} against this attack's statuses`,
    "resistance-denied": () => "this attack's statuses allow no check, though immunities hold",
    advance: () => "may first move up to Mobility, at no further action",
    instant: (_, figure) =>
      `a buff that takes no action, ${figure("instant.uses")} a slot, and lasts ${figure("instant.turns") === 1 ? "to the end of the turn" : `${figure("instant.turns")} turns`}`,
    thrift: (n) => `skills cost ${n} less AP`,
    "bleed-immunity": () => "immune to Bleed, Heavy bleed and Blood loss",
    "choke-immunity": () => "immune to Choke, Agony and Anguish",
  },
);

const RELATIONS = bilingual<Record<Condition["relation"], string>>(
  { "at-most": "以下", "at-least": "以上", below: "未満" },
  { "at-most": "at most", "at-least": "at least", below: "below" },
);

/** The later word that stands for this power alone. */
export function powerName(power: Power, language: Language): string {
  const word = LATER_WORDS.find(({ powers }) => powers?.length === 1 && powers[0] === power);
  return word ? spell(word.names, language) : power;
}

export const powerMeaning = (
  power: Power,
  n: number | string,
  language: Language,
  overrides: ProfileOverrides = {},
): string => POWERS[language][power](n, (key) => overrides[key] ?? PROFILE[key].value);

export function blockMeaning(block: Block, language: Language, overrides?: ProfileOverrides): string {
  switch (block.type) {
    case "power":
      return powerMeaning(block.power, block.amount, language, overrides);
    case "modifier":
      return listed(
        writeModifiers(Object.fromEntries(block.stats.map((stat) => [stat, block.amount])), language),
        language,
      );
    case "amount":
      return `${spell(AMOUNT_NAMES[block.field], language)}${language === "ja" ? "" : " "}${block.amount}`;
    case "trait":
      return writeTrait(block.trait, language);
    case "status":
      return spell(statusNames(block.status), language);
    case "keyword":
      return spell(KEYWORD_NAMES[block.keyword], language);
  }
}

function conditionText({ pool, relation, percent }: Condition, language: Language): string {
  const [name, bound] = [pool.toUpperCase(), RELATIONS[language][relation]];
  return language === "ja"
    ? `${name}が最大値の${percent}%${bound}の間、`
    : `while ${name} is ${bound} ${percent}% of its maximum, `;
}

/** What the referee does for these clauses, in plain words. */
export function meaningOf(clauses: readonly Clause[], language: Language, overrides?: ProfileOverrides): string {
  // 瞬付's own words say that it is a buff.
  const isInstant = clauses.some(({ block }) => block.type === "power" && block.power === "instant");
  const said = clauses
    .filter(({ block }) => !(isInstant && block.type === "keyword" && block.keyword === "buff"))
    .map(
      ({ when, block }) =>
        when.map((each) => conditionText(each, language)).join("") + blockMeaning(block, language, overrides),
    );
  return said.join(language === "ja" ? "。" : "; ");
}

/** A term as it was written, with its conditions. */
export const termText = ({ under, raw }: Term, language: Language): string => listed([...under, raw], language);

/** The terms of these sheets that only 追加用語 makes work, each once. */
export function laterTerms(sheets: readonly Sheet[], { dictionary }: Glossary = {}): Term[] {
  const termsWith = (glossary: Glossary) =>
    new Map(
      sheets
        .map((sheet) => glossSheet(sheet, glossary))
        .flatMap(({ skills, sources }) => [...sources, ...skills].flatMap(({ terms }) => terms))
        .map((term) => [JSON.stringify(term.clauses), term]),
    );
  const without = termsWith({ dictionary });
  return [...termsWith({ dictionary, laterWords: true })].flatMap(([key, term]) => (without.has(key) ? [] : term));
}
