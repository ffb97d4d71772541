import { bilingual } from "../../../../../text/language.ts";
import { character } from "./character.ts";

export const tsubame = character(
  {
    id: "tsubame",
    colour: "#1f7a5c",
    description: bilingual(
      "翼を持つ射手。打たれ弱いが、速さと射程で先手を取る。空のある戦場が得意。",
      "A winged archer: frail, but fast and far-reaching. At her best under an open sky.",
    ),
  },
  [1250, 220, 250, 0, 58, 32, 10, 15, 25, 10, 8, 3, 40, 6],
  (named) => ({
    name: named("ツバメ", "Tsubame"),
    normalRange: 2,
    sources: [
      { kind: "equipment", name: named("風切りの弓", "Windcutter bow"), modifiers: { physical: 40, accuracy: 6 } },
      { kind: "racial", name: named("有翼の民", "Winged folk"), traits: [{ id: "wings" }] },
      { kind: "non-combat", traits: [{ id: "reflexes" }] },
    ],
    skills: [
      {
        name: named("遠鳴りの矢", "Whistling Arrow"),
        kind: "physical",
        range: 4,
        ap: 30,
        modifiers: { physical: 40 },
        keywords: ["weak-point"],
      },
      {
        name: named("通し矢", "Threading Shot"),
        kind: "physical",
        range: 2,
        area: "pierce",
        ap: 40,
        modifiers: { physical: 30, accuracy: 5 },
        statuses: ["bleed"],
      },
      {
        name: named("つむじ風", "Whirlwind"),
        kind: "physical",
        range: 1,
        ap: 20,
        modifiers: { accuracy: 12 },
        keywords: ["knockback"],
      },
    ],
  }),
);
