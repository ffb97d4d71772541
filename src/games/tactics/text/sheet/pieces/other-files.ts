import { type Bilingual, bilingual } from "../../../../../text/language.ts";
import { problem } from "../../../../../text/problem.ts";

export const LOOKS_LIKE = {
  picture: bilingual("画像", "a picture"),
  pdf: bilingual("PDF", "a PDF"),
  page: bilingual("WebページのHTML", "a web page's HTML"),
  office: bilingual("ExcelやWordの文書", "an Excel or Word document"),
  udonariumRoom: bilingual("ユドナリウムのルームデータ", "a whole Udonarium room"),
  ccfoliaRoom: bilingual("ココフォリアのルームデータ", "a whole CCFOLIA room"),
  json: bilingual("キャラクター以外のJSON（試合の保存データなど）", "JSON of another kind, such as a saved match"),
  zip: bilingual("キャラクターの入っていないzip", "a zip with no character in it"),
  xml: (root: string) => bilingual(`キャラクター以外のXML（<${root}>）`, `XML of another kind (<${root}>)`),
};

export const notASheet = ({ ja, en }: Bilingual<string>) =>
  problem(
    "not-a-sheet",
    `これは${ja}のようです。読み込めるのは、シートのテキスト、ココフォリアのコマ（JSON）、ユドナリウムのコマ（XML・zip）です。`,
    `This looks like ${en}. A sheet is text, a CCFOLIA character (JSON) or a Udonarium character (XML or zip).`,
  );

/** What each format's first bytes spell. */
const SIGNATURES = {
  "application/zip": /^PK(?:\cC\cD|\cE\cF)/,
  "application/pdf": /^%PDF-/,
  "image/png": /^\x89PNG/,
  "image/jpeg": /^\xff\xd8\xff/,
  "image/gif": /^GIF8[79]a/,
  "image/webp": /^RIFF.{4}WEBP/s,
};

export function mediaTypeOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
}
