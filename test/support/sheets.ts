import fc from "fast-check";
import { SOURCE_KINDS, sheetSchema } from "../../src/games/tactics/engine/sheet/sheet.ts";
import { AREAS, KEYWORDS } from "../../src/games/tactics/engine/sheet/skill.ts";
import { STATS } from "../../src/games/tactics/engine/sheet/stats.ts";
import { STATUSES } from "../../src/games/tactics/engine/sheet/statuses.ts";
import { FLAG_TRAITS } from "../../src/games/tactics/engine/sheet/traits.ts";
import { nameKey } from "../../src/rules/names.ts";

/** Names that look like the notation's own words, or hold its punctuation. */
export const AWKWARD_NAMES = [
  ...[
    "アオイ",
    "アオイ 改",
    "アオイ攻撃",
    "Sir Ren",
    "ren2",
    "ＭＩＯ",
    "<b>x</b>",
    "No.#1",
    "C#",
    "A、B",
    "甲：乙",
    "『黒』",
  ],
  ...[
    "「白」",
    "B2",
    "e4",
    "ターゲット",
    "攻撃",
    "命中",
    "毒",
    "飛行",
    "なし",
    "物近単",
    "HP1000",
    "[72]",
    "7",
    "命中+10",
    "剣（改2）",
    "HP50%以下の時",
  ],
  ...["・", "-x", "a  b", "(仮)", "🦊", "ｶﾞｲ", "通常攻撃", "target", "スキル", "x:", "\\", '"q"'],
];
const FREE_TEXTS = [
  "敵を引き寄せる",
  "【謎】",
  "HP50%以下の時、物攻+100",
  "毒",
  "a, b: c",
  "#1",
  "「x」",
  "命中+5",
  "なし",
  "時",
];

const name = fc.constantFrom(...AWKWARD_NAMES);
const few = (item) => fc.uniqueArray(item, { maxLength: 3 });
const small = fc.integer({ min: -30, max: 90 });
const modifiers = fc.dictionary(fc.constantFrom(...STATS), small, { maxKeys: 3, noNullPrototype: true });
const traits = fc
  .tuple(few(fc.constantFrom(...FLAG_TRAITS)), few(fc.constantFrom("regeneration", "recharge")))
  .map(([flags, amounts]) => [...flags.map((id) => ({ id })), ...amounts.map((id) => ({ id, amount: 15 }))]);
const byHand = few(fc.constantFrom(...FREE_TEXTS));
const record = (model, requiredKeys) => fc.record(model, { requiredKeys, noNullPrototype: true });
const rarely = (value) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 5 }, { arbitrary: value, weight: 1 });

const skill = record(
  {
    name,
    kind: fc.constantFrom("physical", "mystic"),
    range: fc.constantFrom(0, 1, 2, 3, 4, 7, "self"),
    area: fc.constantFrom(...AREAS),
    ap: fc.nat(60),
    modifiers,
    statuses: few(fc.constantFrom(...STATUSES)),
    keywords: few(fc.constantFrom(...KEYWORDS)),
    charge: rarely(fc.integer({ min: 1, max: 2 })),
    recoil: rarely(fc.nat(90)),
    restoreHp: rarely(fc.nat(2000)),
    restoreAp: rarely(fc.nat(90)),
    cure: rarely(fc.nat(90)),
    traits,
    byHand,
  },
  ["name", "kind", "range", "area", "statuses", "keywords"],
);
const source = record({ kind: fc.constantFrom(...SOURCE_KINDS), name, modifiers, traits, byHand }, ["kind"]);

export const anySheet = record(
  {
    name,
    nickname: name,
    screenshot: fc.constant("https://example.com/a.png#top"),
    stats: record(
      {
        ...Object.fromEntries(STATS.map((stat) => [stat, small])),
        hp: fc.integer({ min: 1, max: 1500 }),
        ap: fc.nat(300),
        physical: fc.nat(400),
        mobility: fc.integer({ min: -1, max: 8 }),
      },
      ["hp", "ap", "physical", "mobility"],
    ),
    normalRange: fc.nat(5),
    skills: fc.uniqueArray(skill, { maxLength: 5, selector: (each) => nameKey(each.name) }),
    sources: fc.array(source, { maxLength: 3 }),
    unequipped: fc.boolean(),
  },
  ["name", "stats", "skills", "normalRange"],
).map((sheet) => sheetSchema.parse(JSON.parse(JSON.stringify(sheet))));
