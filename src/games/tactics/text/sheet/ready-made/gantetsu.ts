import { bilingual } from "../../../../../text/language.ts";
import { character } from "./character.ts";

export const gantetsu = character(
  {
    id: "gantetsu",
    colour: "#7a5a2b",
    description: bilingual(
      "大盾の重戦士。鈍いが硬く、敵を怒らせて味方をかばう。",
      "A shield-bearer, slow and very hard to fell, who taunts foes and covers friends.",
    ),
  },
  [1900, 180, 285, 0, 46, 0, 50, 35, 5, 30, 3, 3, 0, 4],
  (named) => ({
    name: named("ガンテツ", "Gantetsu"),
    normalRange: 1,
    sources: [
      {
        kind: "equipment",
        name: named("鋲打ちの大盾", "Studded shield"),
        modifiers: { defense: 20, evasion: -5 },
        traits: [{ id: "counter" }],
      },
    ],
    skills: [
      {
        name: named("盾打ち", "Shield Bash"),
        kind: "physical",
        range: 1,
        ap: 30,
        modifiers: { physical: 50, accuracy: 8 },
        statuses: ["shaken"],
        keywords: ["knockback"],
      },
      {
        name: named("大喝", "Bellow"),
        kind: "physical",
        range: 3,
        ap: 20,
        modifiers: { accuracy: 30 },
        statuses: ["rage"],
        keywords: ["no-damage"],
      },
      {
        name: named("根を張る", "Take Root"),
        kind: "physical",
        range: "self",
        ap: 40,
        modifiers: { defense: 10 },
        traits: [{ id: "regeneration", amount: 20 }],
        keywords: ["self-buff", "sub"],
      },
    ],
  }),
);
