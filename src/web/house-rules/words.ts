import { bilingual } from "../../text/language.ts";

export const KEEPING = bilingual(
  {
    keep: "この端末に保存",
    kept: (name: string) => `「${name}」として保存してあります。`,
    notKept: "ブラウザに保存できませんでした。リンクかテキストを控えておいてください。",
  },
  {
    keep: "Keep on this device",
    kept: (name) => `Kept as "${name}".`,
    notKept: "The browser could not keep it. Put its link or its text somewhere safe.",
  },
);
