import { bilingual, inBoth, type Language } from "../../../text/language.ts";
import type { Described } from "../../../text/rule-text.ts";
import type { RuleSection } from "../../../text/rulebook.ts";
import { SHAPE_IDS, type ShapeId, settingsOfShape } from "../engine/presets.ts";
import { SAMPLE_NAMES } from "./keywords.ts";
import { rulebookFor } from "./rulebook.ts";

export const SHAPE_NAMES = bilingual<Record<ShapeId, Described>>(
  {
    basic: { name: "基本形", about: "HP5。出目の大きい方が勝ちで、1ダメージ。" },
    "red-blue": { name: "赤青ダイス", about: "HP5。攻撃の赤と防御の青を比べ、小さい方が勝ち。7ターンまで。" },
    low: { name: "小さい方が勝ち", about: "HP5。1〜5がクリティカル、96〜100がファンブル。" },
    counter: { name: "反撃と復活", about: "HP10、2ダメージ。90以上で強打や反撃、60以上で復活。" },
    "damage-roll": { name: "ダメージも振る", about: "HP200。命中したら、もう1回振ってダメージを決める。" },
    margin: { name: "差がダメージ", about: "HP300。出目の差がダメージで、ゾロ目は2倍。" },
    "free-for-all": { name: "バトルロイヤル", about: "防御なし。攻撃の出目がダメージで、ターンごとに逆順。" },
  },
  {
    basic: { name: "Basic", about: "HP 5. The higher roll wins, for 1 damage." },
    "red-blue": { name: "Red and blue", about: "HP 5. Red attacks, blue defends, and the lower wins. Seven turns." },
    low: { name: "The lower wins", about: "HP 5. 1 to 5 is a critical, and 96 to 100 a fumble." },
    counter: {
      name: "Counters and revival",
      about: "HP 10, 2 damage. 90 or more hits harder or counters; 60 revives.",
    },
    "damage-roll": { name: "Rolled damage", about: "HP 200. After a hit, one more roll is the damage." },
    margin: { name: "The margin", about: "HP 300. The margin is the damage, and doubles count twice." },
    "free-for-all": {
      name: "Free-for-all",
      about: "No defence. The attack's roll is the damage, and the order reverses.",
    },
  },
);

function framing(language: Language): [opening: RuleSection, closing: RuleSection] {
  const say = (ja: string, en: string) => bilingual(ja, en)[language];
  return [
    {
      id: "about",
      title: say("攻防とは", "What this is"),
      blocks: [
        say(
          "攻撃のダイスと防御のダイスを比べる模擬戦です。旅団やギルドごとのルールに合わせて、数字も比べ方も変えられます。次の型から近いものを選び、違うところだけ直してください。この下は「反撃と復活」の型の説明です。",
          'An attack roll against a defence roll, with the numbers and the comparison set to suit a club. Start from the nearest of these shapes, and change what differs. The rest of this page describes "Counters and revival".',
        ),
        {
          table: [
            [say("型", "Shape"), say("内容", "In short")],
            ...SHAPE_IDS.map((id) => [SHAPE_NAMES[language][id].name, SHAPE_NAMES[language][id].about]),
          ],
        },
      ],
    },
    adjustments(language),
  ];
}

const adjustments = (language: Language): RuleSection => ({
  id: "adjustments",
  title: bilingual("裁定", "Adjustments")[language],
  blocks: [
    bilingual(
      "範囲攻撃など、設定にないルールは「特記」に書き、HPの増減を裁定で反映します。裁定でHPが0になったときも、復活があれば振ります。",
      "A rule that the settings cannot say, such as an area attack, goes in a note, and is applied by adjusting HP. A fighter adjusted to HP 0 rolls for revival like any other.",
    )[language],
  ],
});

/** The rules page of one match. */
export const rulesOfMatch: typeof rulebookFor = (settings, language) => [
  ...rulebookFor(settings, language),
  adjustments(language),
];

/** The rules page with no match at hand. Its example is the shape that has every section. */
export const opposedRulebook = inBoth((language) => {
  const [opening, closing] = framing(language);
  return [opening, ...rulebookFor(settingsOfShape("counter", SAMPLE_NAMES[language].slice(0, 2)), language), closing];
});
