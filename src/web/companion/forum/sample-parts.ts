import type { Part } from "../../../text/forum/template.ts";
import { bilingual } from "../../../text/language.ts";

/** Stands in a template's preview for the parts that no match has filled. */
export const SAMPLE_PARTS = bilingual<Readonly<Record<Part, string>>>(
  {
    results: "【レン 9,5→5ダメ】",
    claim: "【HP18】",
    roleplay: "まだまだ！(体勢を立て直し、槍を突き出す)",
    declaration: "【3ターン目・攻撃 POW】",
    pass: "【パス】",
    working: "レンの攻撃 SPD [9,5] → 5ダメージ",
    next: "【次】アオイの攻撃",
    board: "■■■\n■■■",
    name: "アオイ",
    turn: "3",
  },
  {
    results: "[Ren 9,5→5 dmg]",
    claim: "[HP18]",
    roleplay: "Not yet! (She finds her footing, and thrusts.)",
    declaration: "[Turn 3: attack POW]",
    pass: "[Pass]",
    working: "Ren attacks with SPD [9,5] → 5 damage",
    next: "[Next] Aoi: attack",
    board: "■■■\n■■■",
    name: "Aoi",
    turn: "3",
  },
);
