import { bilingual } from "../../../../../text/language.ts";
import { character } from "./character.ts";

export const minamo = character(
  {
    id: "minamo",
    colour: "#1d6aa8",
    description: bilingual(
      "海育ちの銛使い。冷気で相手の動きを鈍らせる。洋上戦では水の不利を受けない。",
      "A sea-born harpooner who slows her foes with cold. Water never hinders her.",
    ),
  },
  [1550, 240, 280, 0, 50, 22, 25, 25, 15, 15, 5, 3, 15, 4],
  (named) => ({
    name: named("ミナモ", "Minamo"),
    normalRange: 1,
    sources: [
      { kind: "equipment", name: named("珊瑚の銛", "Coral harpoon"), modifiers: { physical: 50 } },
      { kind: "racial", name: named("潮の民", "Tide folk"), traits: [{ id: "aquatic" }] },
      { kind: "passive", name: named("深海の肌", "Deep-sea skin"), traits: [{ id: "cold-immunity" }] },
    ],
    skills: [
      {
        name: named("氷雨突き", "Sleet Thrust"),
        kind: "physical",
        range: 2,
        ap: 40,
        modifiers: { physical: 70, accuracy: 8 },
        statuses: ["freeze"],
      },
      {
        name: named("渦潮", "Whirlpool"),
        kind: "physical",
        range: 2,
        area: "cell",
        ap: 40,
        modifiers: { physical: 40 },
        statuses: ["mire", "choke"],
      },
      {
        name: named("潮に乗る", "Ride the Tide"),
        kind: "physical",
        range: "self",
        ap: 30,
        modifiers: { evasion: 8, mobility: 1 },
        keywords: ["self-buff", "sub"],
      },
    ],
  }),
);
