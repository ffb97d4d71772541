import { bilingual } from "../../../../../text/language.ts";
import { character } from "./character.ts";

export const akeboshi = character(
  {
    id: "akeboshi",
    colour: "#a8324f",
    laterWords: true,
    description: bilingual(
      "高レベルの槍使い。踏み込みながら連撃し、傷つくほど強くなる。追加用語を使う。",
      "A high-level lancer who closes in with flurries and grows stronger when hurt. Uses the later words.",
    ),
  },
  [5200, 900, 620, 40, 88, 38, 42, 36, 28, 35, 14, 4, 52, 4],
  (named) => ({
    name: named("アケボシ", "Akeboshi"),
    normalRange: 1,
    rangeFromEquipment: true,
    sources: [
      {
        kind: "equipment",
        name: named("十文字槍・暁", "Dawn cross-spear"),
        modifiers: { physical: 140, accuracy: 8 },
        byHand: [named("【通常レンジ1】", "[Normal range 1]"), named("【HP吸収5】", "[HP drain 5]")],
      },
      {
        kind: "equipment",
        name: named("緋縅の具足", "Scarlet armour"),
        modifiers: { hp: 600, defense: 12 },
        byHand: [named("【出血無効】", "[Bleed immunity]"), named("【火炎無効】", "[Fireproof]")],
      },
      {
        kind: "passive",
        name: named("不退転", "No retreat"),
        byHand: [
          named("HP50%以下の時、命中+12、CT+8、再生80", "When HP is at most 50%, Accuracy +12, CT +8, Regeneration 80"),
        ],
      },
      {
        kind: "passive",
        name: named("無駄のない型", "Spare form"),
        traits: [{ id: "recharge", amount: 30 }],
        byHand: [named("能率10", "Thrift 10")],
      },
    ],
    skills: [
      {
        name: named("明け駆け", "Dawn Rush"),
        kind: "physical",
        range: 1,
        ap: 90,
        modifiers: { physical: 180 },
        statuses: ["staggered"],
        byHand: [named("【移】", "[Advance]"), named("【装制：槍】", "[Requires spear]")],
      },
      {
        name: named("三つ星", "Three Stars"),
        kind: "physical",
        range: 1,
        ap: 150,
        modifiers: { physical: 420, accuracy: 10 },
        statuses: ["heavy-bleed"],
        byHand: [named("【スプラッシュ3】", "[Splash 3]")],
      },
      {
        name: named("残り火", "Last Ember"),
        kind: "physical",
        range: 1,
        ap: 210,
        recoil: 150,
        modifiers: { physical: 200 },
        keywords: ["fatal"],
        byHand: [
          named("【復讐70】", "[Vengeance 70]"),
          named("HP30%以下の時、【防無】", "When HP is at most 30%, [Ignore defense]"),
        ],
      },
      {
        name: named("星呼びの構え", "Star-calling Stance"),
        kind: "physical",
        range: "self",
        ap: 70,
        modifiers: { physical: 90, accuracy: 6 },
        byHand: [named("【瞬付】", "[Instant buff]"), named("【必中】", "[Sure hit]")],
      },
    ],
  }),
);
