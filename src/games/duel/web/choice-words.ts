import { bilingual } from "../../../text/language.ts";

export const CHOICE_WORDS = bilingual(
  {
    styles: { POW: "当たれば重い", SPD: "よく当たる", WIZ: "1ゾロで大逆転" },
    actions: { attack: "攻撃", heal: "回復" },
    ability: "能力",
    code: "ユーベルコード名を添える",
    codeLabel: "ユーベルコード名",
  },
  {
    styles: { POW: "Hits hard", SPD: "Hits often", WIZ: "Double 1 turns it all" },
    actions: { attack: "Attack", heal: "Heal" },
    ability: "Ability",
    code: "Name an Übel Code",
    codeLabel: "Übel Code",
  },
);
