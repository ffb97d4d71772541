import { bilingual } from "../../../text/language.ts";

export const BOT_NAMES = bilingual(
  {
    tactician: { name: "戦術家", about: "間合い・AP・味方・戦場の効果を考えて動きます。" },
    charger: { name: "突撃", about: "近づいて、いちばん強い攻撃を使うだけです。" },
    random: { name: "でたらめ", about: "できる行動の中から、でたらめに選びます。" },
  },
  {
    tactician: { name: "Tactician", about: "Minds distance, AP, its allies and the field." },
    charger: { name: "Charger", about: "Walks up and uses its strongest attack." },
    random: { name: "Random", about: "Picks any legal command." },
  },
);
