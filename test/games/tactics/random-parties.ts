import { pickOne } from "../../../src/dice/random.ts";
import { AREAS, KEYWORDS } from "../../../src/games/tactics/engine/sheet/skill.ts";
import { STATS } from "../../../src/games/tactics/engine/sheet/stats.ts";
import { STATUSES } from "../../../src/games/tactics/engine/sheet/statuses.ts";
import { FLAG_TRAITS } from "../../../src/games/tactics/engine/sheet/traits.ts";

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
