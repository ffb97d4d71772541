import { bilingual } from "../../../../../text/language.ts";
import { character } from "./character.ts";

export const shiden = character(
  {
    id: "shiden",
    colour: "#6a45b8",
    description: bilingual(
      "雷の術師。遠くから範囲攻撃を落とし、溜めた一撃で勝負を決める。味方の巻き込みに注意。",
      "A storm-caller with wide blasts from afar and a charged finisher. Mind your allies.",
    ),
  },
  [1350, 340, 0, 320, 52, 14, 10, 30, 15, 10, 7, 5, 25, 4],
  (named) => ({
    name: named("シデン", "Shiden"),
    normalRange: 2,
    sources: [
      { kind: "equipment", name: named("雷紋の数珠", "Thunder beads"), modifiers: { mystic: 60 } },
      {
        kind: "passive",
        name: named("帯電体質", "Living wire"),
        traits: [{ id: "recharge", amount: 10 }, { id: "shock-immunity" }],
      },
    ],
    skills: [
      {
        name: named("走り雷", "Running Bolt"),
        kind: "mystic",
        range: 3,
        ap: 45,
        modifiers: { mystic: 80, accuracy: 8 },
        statuses: ["numb", "paralysis"],
      },
      { name: named("夕立", "Cloudburst"), kind: "mystic", range: 3, area: "burst", ap: 60, modifiers: { mystic: 40 } },
      {
        name: named("天鼓", "Sky Drum"),
        kind: "mystic",
        range: 4,
        ap: 90,
        modifiers: { mystic: 380, accuracy: 20 },
        charge: 1,
        keywords: ["ignore-defense"],
      },
    ],
  }),
);
