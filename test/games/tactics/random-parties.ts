import { pickOne } from "../../../src/dice/random.ts";
import { AREAS, KEYWORDS } from "../../../src/games/tactics/engine/sheet/skill.ts";
import { STATS } from "../../../src/games/tactics/engine/sheet/stats.ts";
import { STATUSES } from "../../../src/games/tactics/engine/sheet/statuses.ts";
import { FLAG_TRAITS } from "../../../src/games/tactics/engine/sheet/traits.ts";

import { LATER_WORDS, takesNumber } from "../../../src/games/tactics/engine/words/later-words.ts";

const BUFF_KEYWORDS = ["self-buff", "buff", "other-buff"];
const ATTACK_KEYWORDS = KEYWORDS.filter((keyword) => !BUFF_KEYWORDS.includes(keyword));

const some = (items, most, random) => Array.from({ length: random(most + 1) }, () => pickOne(items, random));
const between = (low, high, random) => low + random(high - low + 1);

const randomTraits = (random) => [
  ...some([...FLAG_TRAITS, "flight", "flight", "thorns"], 3, random).map((id) => ({ id })),
  ...some(["regeneration", "recharge"], 1, random).map((id) => ({ id, amount: random(60) })),
];

const randomModifiers = (random) =>
  Object.fromEntries(some(STATS, 3, random).map((stat) => [stat, between(-20, 40, random)]));

function randomSkill(index, random) {
  const shape = {
    name: `skill ${index}`,
    kind: pickOne(["physical", "mystic"], random),
    range: pickOne([0, 1, 2, 3, 4, 9, "self"], random),
    area: pickOne(["single", ...AREAS], random),
    ap: random(60),
    modifiers: randomModifiers(random),
    ...(random(8) === 0 && { charge: between(1, 2, random) }),
    ...(random(6) === 0 && { recoil: random(150) }),
  };
  if (random(4) > 0) {
    const statuses = some([...STATUSES, "rage", "rage", "rage"], 3, random);
    return { ...shape, statuses, keywords: some([...ATTACK_KEYWORDS, "knockback", "chain"], 3, random) };
  }
  if (random(2) === 0) return { ...shape, restoreHp: random(200), restoreAp: random(30), cure: random(100) };
  return {
    ...shape,
    keywords: [pickOne(BUFF_KEYWORDS, random), ...some(["sub"], 1, random)],
    traits: randomTraits(random),
  };
}

/** Settings whose sheets draw on every keyword, status, trait and area. */
export function randomSetup(field, size, random) {
  const roles = field === "defense" || field.effects?.includes("objective");
  const sides = roles ? ["破壊者", "守護者"] : pickOne([["red", "blue"], ["red", "blue", "green"], [null]], random);
  const fighters = Array.from({ length: size }, (_, index) => ({
    name: `fighter ${index}`,
    side: sides[index % sides.length],
    stats: {
      hp: between(300, 1200, random),
      ap: random(400),
      physical: between(-20, 350, random),
      mystic: between(-20, 350, random),
      accuracy: between(20, 80, random),
      evasion: between(-10, 40, random),
      defense: between(-10, 80, random),
      resistance: between(-10, 50, random),
      exa: between(-5, 40, random),
      exf: random(50),
      critical: between(-5, 30, random),
      fumble: between(-2, 12, random),
      reaction: random(40),
      mobility: between(-1, 8, random),
    },
    normalRange: random(4),
    skills: Array.from({ length: between(2, 6, random) }, (_skill, place) => randomSkill(place, random)),
    sources: some(["equipment", "passive", "racial", "trait"], 2, random).map((kind) => ({
      kind,
      modifiers: randomModifiers(random),
      traits: randomTraits(random),
    })),
  }));
  return { field, fighters, doubleZero: pickOne([100, 0], random) };
}

const DICTIONARY = [
  { kind: "word", name: "追撃n", meaning: "固定ダメージn" },
  { kind: "word", name: "渾身", meaning: "HP100%以上の時、物攻+100、移" },
  { kind: "word", name: "祈りn", meaning: "HP回復n、副" },
  { kind: "word", name: "大技", meaning: "溜1、反動50、怒り" },
  { kind: "word", name: "弱点", meaning: "スプラッシュ2、飛" },
  { kind: "status", name: "廃滅", meaning: "HP-30、HP-5%、AP-5%、命中-10、機動力-1、行動不能20%、毒耐性" },
  { kind: "status", name: "毒", meaning: "AP-20" },
];

function randomWord(random) {
  const word = pickOne(LATER_WORDS.slice(0, 17), random);
  const later = word.names[0] + (takesNumber(word) ? between(1, word.powers[0] === "strikes" ? 4 : 60, random) : "");
  const own = [
    "追撃20",
    "渾身",
    "祈り50",
    "大技",
    "【廃滅】",
    "移",
    "瞬付",
    "連",
    "封印",
    "飛行",
    "再生20",
    "HP+50",
    "回避+10",
  ];
  return random(2) ? later : pickOne(own, random);
}

const randomText = (random) =>
  Array.from({ length: random(4) }, () => {
    const condition = `${pickOne(["HP", "AP"], random)}${pickOne([30, 70, 100], random)}%${pickOne(["以下", "以上", "未満"], random)}の時`;
    return random(3) ? randomWord(random) : `${condition}、${randomWord(random)}、${randomWord(random)}`;
  });

/** As `randomSetup`, with the later words, conditions and a dictionary all over the sheets. */
export function randomWordySetup(field, size, random) {
  const setup = randomSetup(field, size, random);
  const worded = (entries) => entries.map((entry) => ({ ...entry, byHand: randomText(random) }));
  const fighters = setup.fighters.map((sheet) => ({
    ...sheet,
    skills: worded(sheet.skills),
    sources: worded(sheet.sources),
  }));
  return { ...setup, fighters, laterWords: true, dictionary: DICTIONARY };
}
