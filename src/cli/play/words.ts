import { bilingual } from "../../text/language.ts";
import type { Keywords } from "../../text/script/cursor.ts";

export const META_COMMANDS = {
  undo: ["戻す", "undo", "u"],
  save: ["保存", "save"],
  post: ["投稿", "post"],
  status: ["状況", "status"],
  help: ["ヘルプ", "help", "?"],
  quit: ["中断", "quit", "q", "exit"],
} as const satisfies Keywords;

export const PLAY_WORDS = bilingual(
  {
    rules: "ルール",
    pickNumber: (count: number) => `1〜${count}の番号で選んでください。`,
    help: [
      "番号で選ぶか、「攻撃」のように入力します。名前は省けます。Tabで補完できます。",
      "戻す(undo)／保存(save) [ファイル]／投稿(post)／状況(status)／中断(quit)",
    ].join("\n"),
    dice: "出目",
    orSkip: "、振らないなら -",
    confirm: (choice: string) => `これで決定：${choice}`,
    nothingToUndo: "これ以上は戻せません。",
    saved: (file: string) => `${file} に保存しました。続きは mogisen play ${file}`,
    unsaved: (file: string, code: string) => `${file} に保存できませんでした（${code}）。`,
  },
  {
    rules: "Rules",
    pickNumber: (count) => `Pick a number from 1 to ${count}.`,
    help: [
      'Pick a number, or type a line of script such as "attack". The name can be left out, and Tab completes.',
      "undo, save [FILE], post, status, quit",
    ].join("\n"),
    dice: "dice",
    orSkip: ", or - if not rolled",
    confirm: (choice) => `Settle for: ${choice}`,
    nothingToUndo: "There is nothing to undo.",
    saved: (file) => `Saved to ${file}. To resume: mogisen play ${file}`,
    unsaved: (file, code) => `Could not save to ${file} (${code}).`,
  },
);
