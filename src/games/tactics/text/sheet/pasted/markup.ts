import { Phrase } from "../../../../../rules/phrase.ts";
import type { Line } from "../../../../../text/script/lines.ts";
import { isSourceKind, readKey, SHEET_KEYS } from "../keys.ts";

/** `>>11` is a post's number, and no quotation. */
const QUOTATION = /^(?:[>＞](?![>＞]\d)\s*)+/;
/** `①`, `1.` and `(1)` before a word. */
const NUMBERING = /^(?:[①-⑳]|[(（]?\p{Nd}{1,2}[.．)）])\s*(?=[\p{L}「『【])/u;
/** A sheet's slots for active and passive skills: `A1:` and `P1:`. */
const SLOT = /^(?:([AＡ])|[PＰ])\p{Nd}{1,2}[:：]\s*(?=\S)/u;
const BOLD = /\*\*([^*]+)\*\*/g;
const DECORATED = /^[^\p{L}\p{N}]*(\p{L}[\p{L}-]{0,20}?)(?:一覧|欄|リスト)?(?:ーー+)?[^\p{L}\p{N}]*$/u;

/** `━━ 装備 ━━`, `## 装備` and `■スキル一覧`, as the bare word. */
function listHeading(written: string): Phrase | undefined {
  const word = Phrase.of(DECORATED.exec(written)?.[1] ?? "");
  const key = readKey(word)?.key;
  return key === "skill" || isSourceKind(key) ? word : undefined;
}

/** Leaves out what a forum or a chat adds: a quotation's `>`, bold type, a list's numbers, and the ornaments of a heading. */
export function withoutMarkup(line: Line): Line {
  if (readKey(line.text)) return line;
  const plain = line.text.raw
    .replace(QUOTATION, "")
    .replace(BOLD, "$1")
    .replace(NUMBERING, "")
    .replace(SLOT, (_, active) => `${SHEET_KEYS[active ? "skill" : "passive"][0]}：`);
  const text = listHeading(plain) ?? (plain === line.text.raw ? line.text : Phrase.of(plain).trim());
  return { ...line, text };
}

/** A `#` begins a comment, but for a Markdown heading over a list. */
export const withHeadings = (text: string): string =>
  text.replace(/^#{1,6} +(\S{1,20})$/gm, (whole, word: string) => listHeading(word)?.raw ?? whole);
