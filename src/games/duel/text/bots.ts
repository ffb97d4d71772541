import { bilingual } from "../../../text/language.ts";

export const BOT_NAMES = bilingual(
  {
    casual: { name: "気まま", about: "攻撃が中心で、危なくなると回復します。ふつうの長さの試合になります。" },
    bold: { name: "強気", about: "回復せず、いちばん有効な攻撃を選び続けます。" },
    perfect: {
      name: "最善",
      about: "いつも、いちばん勝ちやすい行動を選びます。回復が無制限だと、とても長い試合になります。",
    },
  },
  {
    casual: { name: "Casual", about: "Mostly attacks, and heals when in trouble. Gives a match of ordinary length." },
    bold: { name: "Bold", about: "Never heals, and always picks the best attack." },
    perfect: { name: "Perfect", about: "Always plays the best move. With unlimited healing, the match is very long." },
  },
);
