import { pickOne } from "../../../src/dice/random.ts";
import { opposed } from "../../../src/games/opposed/index.ts";

const NAMES = [
  "アオイ",
  "レン",
  "レン2",
  "Mio Sato",
  "防御",
  "1号",
  "甲、乙",
  "「無」",
  "カイ",
  "ユズ",
  "ハク",
  "リン",
];

function randomBand(top, random) {
  const roll = pickOne(["attack", "defense"], random);
  const from = random(top + 1);
  const effects = [
    { result: pickOne(["success", "failure"], random) },
    { damage: pickOne([-2, 1, 3], random) },
    { heal: 1 + random(3) },
    roll === "defense" ? { counter: 1 + random(3) } : { damage: 2 },
  ];
  return {
    roll,
    from,
    to: Math.min(100, from + random(top / 3)),
    ...pickOne(effects, random),
    ...pickOne(effects, random),
  };
}

/** Every setting at random. A match under them may never end. */
export function randomSettings(size, random) {
  const pick = (...items) => pickOne(items, random);
  const [dice, defense] = [pick("d100", "red-blue"), random(4) > 0];
  const damage = pick(1, 2, "attack", "roll", defense ? "margin" : 3);
  const first = random(NAMES.length);
  return opposed.settingsSchema.parse({
    fighters: Array.from({ length: size }, (_, at) => ({
      name: NAMES[(first + at) % NAMES.length],
      hp: 1 + random(typeof damage === "number" ? 5 : 90),
    })),
    dice,
    defense,
    damage,
    doubleZero: pick(100, 0),
    initiative: pick("high", "low"),
    contest: pick("high", "low"),
    tie: pick("defender", "attacker", "reroll"),
    doubles: pick("plain", "twice"),
    order: pick("fixed", "reversing"),
    bands: Array.from({ length: random(5) }, () => randomBand(dice === "d100" ? 99 : 9, random)),
    revival: pick(null, { from: 60, to: 100 }),
    revivalLimit: pick(null, 0, 1),
    turnCap: pick(null, 3, 8),
  });
}
