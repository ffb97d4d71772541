import { bilingual } from "../../../../../text/language.ts";
import { character } from "./character.ts";

export const yoigiri = character(
  {
    id: "yoigiri",
    colour: "#2f5d73",
    laterWords: true,
    description: bilingual(
      "高レベルの呪術師。抵抗をすり抜けてBSを重ね、APを奪い、呪殺で仕留める。追加用語を使う。",
      "A high-level hexer who slips statuses past Resistance, saps AP and finishes with Hex. Uses the later words.",
    ),
  },
  [4300, 1300, 20, 560, 84, 44, 24, 58, 22, 20, 10, 3, 46, 4],
  (named) => ({
    name: named("ヨイギリ", "Yoigiri"),
    normalRange: 2,
    rangeFromEquipment: true,
    sources: [
      {
        kind: "equipment",
        name: named("霧吐きの香炉", "Mist censer"),
        modifiers: { mystic: 120, ap: 200 },
        byHand: [named("【通常レンジ2】", "[Normal range 2]"), named("【鬼道15】", "[Witchcraft 15]")],
      },
      {
        kind: "equipment",
        name: named("夜露の羽衣", "Night-dew mantle"),
        modifiers: { evasion: 10 },
        byHand: [named("【毒無効】", "[Poisonproof]"), named("【窒息無効】", "[Choke immunity]")],
      },
      {
        kind: "passive",
        name: named("満ちた器", "Brimming vessel"),
        traits: [{ id: "recharge", amount: 40 }],
        byHand: [named("AP70%以上の時、神攻+80、抵抗+10", "When AP is at least 70%, Mystic +80, Resistance +10")],
      },
    ],
    skills: [
      {
        name: named("瘴霧", "Miasma"),
        kind: "mystic",
        range: 3,
        area: "cell",
        ap: 140,
        statuses: ["poison", "darkness"],
        keywords: ["selective"],
        byHand: [named("【災厄】", "[Calamity]")],
      },
      {
        name: named("魂啜り", "Soul Sip"),
        kind: "mystic",
        range: 2,
        ap: 110,
        modifiers: { mystic: 120 },
        byHand: [named("【Mアタック120】", "[M attack 120]"), named("【HA吸収15】", "[HA drain 15]")],
      },
      {
        name: named("名を縛る", "Name Binding"),
        kind: "mystic",
        range: 2,
        ap: 190,
        modifiers: { accuracy: 10 },
        statuses: ["curse", "mortal"],
        byHand: [named("【疫病】", "[Plague]")],
      },
      {
        name: named("丑三つ", "Dead of Night"),
        kind: "mystic",
        range: 3,
        ap: 240,
        modifiers: { mystic: 220 },
        keywords: ["hex"],
        byHand: [named("【必中】", "[Sure hit]"), named("【固定ダメージ100】", "[Fixed damage 100]")],
      },
      {
        name: named("霧隠れ", "Into the Mist"),
        kind: "mystic",
        range: "self",
        ap: 90,
        modifiers: { evasion: 14 },
        byHand: [
          named("【瞬付】", "[Instant buff]"),
          named("HP50%未満の時、防技+20", "When HP is below 50%, Defense +20"),
        ],
      },
    ],
  }),
);
