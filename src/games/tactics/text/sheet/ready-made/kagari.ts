import { bilingual } from "../../../../../text/language.ts";
import { character } from "./character.ts";

export const kagari = character(
  {
    id: "kagari",
    colour: "#c2372e",
    description: bilingual(
      "間合いを詰めて斬り伏せる剣士。素直に強く、最初の一人におすすめ。",
      "A swordswoman who closes in and cuts hard. Straightforward, and a good first pick.",
    ),
  },
  [1500, 240, 300, 0, 52, 18, 20, 20, 20, 15, 6, 3, 20, 4],
  (named) => ({
    name: named("カガリ", "Kagari"),
    normalRange: 1,
    sources: [
      { kind: "equipment", name: named("緋鞘の太刀", "Red-sheath sword"), modifiers: { physical: 60, accuracy: 4 } },
    ],
    skills: [
      {
        name: named("熾火斬り", "Ember Cut"),
        kind: "physical",
        range: 1,
        ap: 40,
        modifiers: { physical: 60, accuracy: 8 },
        statuses: ["burn"],
      },
      {
        name: named("火の粉払い", "Spark Sweep"),
        kind: "physical",
        range: 1,
        area: "row",
        ap: 30,
        modifiers: { physical: 30 },
        keywords: ["selective"],
      },
      {
        name: named("残り火", "Last Ember"),
        kind: "physical",
        range: 0,
        ap: 70,
        modifiers: { physical: 190 },
        recoil: 60,
        keywords: ["fatal"],
      },
    ],
  }),
);
