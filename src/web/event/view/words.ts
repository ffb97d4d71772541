import { bilingual } from "../../../text/language.ts";

export const VIEW_WORDS = bilingual(
  {
    you: "あなた",
    yourMatch: "あなたの試合",
    on: "進行中",
    overdue: "期限切れ",
    settled: (settled: number, all: number) => `${settled}/${all}試合終了`,
    room: { own: "対戦部屋へ", watch: "観戦する" },
    treeAbout: (name: string) => `${name}の図。同じ内容が、このあとの「試合」にあります。`,
    advance: (count: number) => `線より上の${count}人が決勝トーナメントに進みます。同順位なら、シード順が上の人です。`,
    everyPlace: "全員の順位",
  },
  {
    you: "you",
    yourMatch: "Your match",
    on: "Under way",
    overdue: "Past its deadline",
    settled: (settled, all) => `${settled} of ${all} over`,
    room: { own: "Go to the room", watch: "Watch" },
    treeAbout: (name) => `${name}, as a diagram. The list of matches below says the same.`,
    advance: (count) =>
      `${count > 1 ? `The ${count} above the line go` : "The one above the line goes"} on to the knockout. Of two who share a rank, the higher seed goes first.`,
    everyPlace: "Everyone's place",
  },
);
