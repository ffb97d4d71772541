import type { Phrase } from "../../../../rules/phrase.ts";
import type { Keywords } from "../../../../text/script/cursor.ts";
import { SOURCE_KINDS, type SourceKind } from "../../engine/sheet/sheet.ts";
import { lexicon } from "../../engine/words/lexicon.ts";
import { SOURCE_NAMES } from "../vocabulary.ts";

export const SHEET_KEYS = {
  name: ["キャラ", "Character", "キャラ名", "キャラクター", "キャラクター名", "名前", "PC名", "Name"],
  nickname: ["愛称", "Nickname", "呼称"],
  side: ["陣営", "Side", "Team"],
  screenshot: ["スクリーンショット", "Screenshot", "スクショ"],
  skill: ["スキル", "Skill", "アクティブスキル", "アクティブ", "活性化スキル", "Skills"],
  effects: ["効果", "Effects", "Effect"],
  byHand: ["手動", "By hand"],
  /** Role-play details, which no rule uses. */
  profile: ["備考", "Profile", "プロフィール", "メモ", "クラス", "エスプリ", "ギフト", "称号", "性別", "年齢", "Class"],
  ...SOURCE_NAMES,
} as const satisfies Keywords;
export type SheetKey = keyof typeof SHEET_KEYS;

export const isSourceKind = (key: SheetKey | undefined): key is SourceKind => SOURCE_KINDS.some((kind) => kind === key);

const KEYS = lexicon(SHEET_KEYS);
const BULLET = "(?:[-・*•■□●○◆◇▼|] ?)?";
const KEY = new RegExp(
  String.raw`^${BULLET}(?:[【[<《](${KEYS.source})[】\]>》] ?:?|(${KEYS.source})\d{0,2}(?: ?[:=,;|]| |$))`,
  "u",
);

/** Reads `装備: …`, `【装備】…` and the like. The value is empty where the line is only a heading. */
export function readKey(text: Phrase): { readonly key: SheetKey; readonly value: Phrase } | undefined {
  const found = KEY.exec(text.folded);
  const key = KEYS.find(found?.[1] ?? found?.[2]);
  return found && key ? { key, value: text.slice(found[0].length).trim() } : undefined;
}

/** The clean form's `装備: `, after which a line is as it was written out. */
export const hasCleanLabel = (text: Phrase): boolean => /^[^:：]+: /.test(text.raw) && readKey(text) !== undefined;
