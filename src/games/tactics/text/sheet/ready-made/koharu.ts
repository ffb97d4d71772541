import { bilingual } from "../../../../../text/language.ts";
import { character } from "./character.ts";

export const koharu = character(
  {
    id: "koharu",
    colour: "#b23a78",
    description: bilingual(
      "森の薬師。傷とBSを癒やし、毒でじわじわ削る。味方がいるとさらに頼もしい。",
      "A forest herbalist who heals wounds and statuses, and wears foes down with poison. Best with allies.",
    ),
  },
  [1350, 280, 0, 240, 52, 18, 25, 40, 15, 20, 5, 2, 10, 4],
  (named) => ({
    name: named("コハル", "Koharu"),
    normalRange: 2,
    sources: [
      {
        kind: "equipment",
        name: named("若木の杖", "Sapling staff"),
        modifiers: { mystic: 40 },
        traits: [{ id: "recharge", amount: 10 }],
      },
      { kind: "passive", name: named("毒見の舌", "Taster's tongue"), traits: [{ id: "poison-immunity" }] },
      { kind: "non-combat", traits: [{ id: "plant-speech" }] },
    ],
    skills: [
      {
        name: named("陽だまり", "Sunny Spot"),
        kind: "mystic",
        range: 2,
        ap: 60,
        restoreHp: 300,
        cure: 40,
        keywords: ["healing"],
      },
      {
        name: named("毒の花粉", "Bitter Pollen"),
        kind: "mystic",
        range: 2,
        ap: 35,
        modifiers: { mystic: 30, accuracy: 12 },
        statuses: ["poison"],
      },
      {
        name: named("若葉の守り", "Leaf Ward"),
        kind: "mystic",
        range: 2,
        ap: 40,
        modifiers: { defense: 15 },
        traits: [{ id: "regeneration", amount: 30 }],
        keywords: ["buff", "sub"],
      },
    ],
  }),
);
