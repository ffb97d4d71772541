import { choice, limit, MAX_NOTE_LENGTH, NOTES, text } from "../../../../rules/setting.ts";

export const HOUSE_RULES = {
  stage: text({
    name: ["舞台", "Stage"],
    label: ["舞台", "Setting"],
    hint: ["どんな場所で戦うか。判定には影響しません。", "Where the fight takes place. It changes no roll."],
    maxLength: MAX_NOTE_LENGTH,
  }),
  turnCap: limit({
    name: ["ターン上限", "Turn cap"],
    hint: ["このターンが終わると終了です。", "The match stops once this turn ends."],
    min: 1,
    max: 999,
    summary(turn, { capResult }: { capResult?: string }) {
      if (turn === null) return undefined;
      return capResult === "hp-share"
        ? [
            `ターン上限：${turn}（残りHPの割合が高い陣営の勝ち）`,
            `Turn cap: ${turn} (the higher share of HP left wins)`,
          ]
        : [`ターン上限：${turn}（決着しなければ引き分け）`, `Turn cap: ${turn} (then a draw)`];
    },
  }),
  /** What a forum's 00 counts as. The dice run from 1 to 100, or from 0 to 99. */
  doubleZero: choice({
    name: ["00の扱い", "00 counts as"],
    label: ["出目00の読み方", "A roll of 00"],
    options: [
      { value: 100, name: ["100", "100"], label: ["100として扱う", "Counts as 100"] },
      { value: 0, name: ["0", "0"], label: ["0として扱う", "Counts as 0"] },
    ],
    summaryPlace: 1,
    summary: (value) => [`00の扱い：${value}`, `00 counts as: ${value}`],
  }),
};

/** Apart, because the settings leave it out while it is a draw, so that those stored without it stay as they were. */
export const CAP_RULES = {
  capResult: choice({
    name: ["上限時の判定", "At the turn cap", "ターン上限の判定", "上限の判定"],
    label: ["ターン上限に達したら", "At the turn cap"],
    options: [
      { value: "draw", name: ["引き分け", "draw", "引分"], label: ["引き分け", "A draw"] },
      {
        value: "hp-share",
        name: ["残りHPの割合", "HP share", "残りHP割合", "HP割合", "HPの割合", "割合"],
        label: ["残りHPの割合で判定", "Share of HP left"],
      },
    ],
  }),
};

/** Apart from the rest, because they come last everywhere. */
export const FREE_RULES = { notes: NOTES };
