import type { DuelPresetId } from "../../games/duel/engine/presets.ts";
import { type Bilingual, bilingual, type Language } from "../language.ts";

interface Named {
  readonly name: string;
  readonly about: string;
}

const BOTS: Bilingual<Readonly<Record<string, Named>>> = bilingual(
  {
    casual: { name: "気まま", about: "攻撃が中心で、危なくなると回復します。ふつうの長さの試合になります。" },
    bold: { name: "強気", about: "回復せず、いちばん有効な攻撃を選び続けます。" },
    perfect: { name: "最善", about: "常に最善手を選びます。回復が無制限だと、とても長い試合になります。" },
    tactician: { name: "戦術家", about: "間合い・AP・味方・戦場の効果を考えて動きます。" },
    charger: { name: "突撃", about: "近づいて、いちばん強い攻撃を使うだけです。" },
    random: { name: "でたらめ", about: "できる行動の中から、でたらめに選びます。" },
  },
  {
    casual: { name: "Casual", about: "Mostly attacks, and heals when in trouble. Gives a match of ordinary length." },
    bold: { name: "Bold", about: "Never heals, and always picks the best attack." },
    perfect: { name: "Perfect", about: "Always plays the best move. With unlimited healing, the match is very long." },
    tactician: { name: "Tactician", about: "Minds distance, AP, its allies and the field." },
    charger: { name: "Charger", about: "Walks up and uses its strongest attack." },
    random: { name: "Random", about: "Picks any legal command." },
  },
);

export const botWords = (id: string, language: Language): Named => BOTS[language][id] ?? { name: id, about: "" };

export const PRESET_WORDS = bilingual<Readonly<Record<DuelPresetId, Named>>>(
  {
    standard: { name: "標準", about: "原文どおり。HP35、回復は無制限。" },
    short: { name: "短期決戦", about: "HP20、回復は1回まで。6ターンほどで決着します。" },
    "no-stall": { name: "回復制限", about: "回復は2回まで。どう戦っても長引きません。" },
  },
  {
    standard: { name: "Standard", about: "As the rules are written: 35 HP and unlimited healing." },
    short: { name: "Short", about: "20 HP and one heal each. Over in about 6 turns." },
    "no-stall": { name: "No stalling", about: "Two heals each, so no way of playing drags it out." },
  },
);
