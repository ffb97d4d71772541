import { nameSchema } from "../../../../../rules/names.ts";
import type { Phrase } from "../../../../../rules/phrase.ts";
import { itemAt } from "../../../../../rules/result.ts";
import type { Line } from "../../../../../text/script/lines.ts";
import { isFurniture, isSentence } from "./prose.ts";

const TITLE = /^(?:『[^』]*』|【[^】]*】|《[^》]*》|「[^」]*」|〈[^〉]*〉) ?/;
/** An id, or the time of a post, and whatever follows it. */
const AFTER_NAME = / ?(?:[([](?:id ?:? ?)?[a-z\d_-]*\d{3}[a-z\d_-]*[)\]]|\bid ?: ?\w|[([]?\d{4}[-/]\d\d?[-/]\d)/;

/** The number or the time of a post. */
const BEFORE_NAME = /^(?:no\.? ?\d+|\d+ ?:(?!\d)|[([]\d{4}[-/]\d\d?[-/]\d[^)\]]*[)\]]) ?/;
const PAGE_TITLE = /シート$|一覧$|^(?:キャラクター|pc)(?:情報|詳細|データ)$|sheet$| [>›»|] /;
/** 紅の槍 */
const EPITHET = /\p{Script=Han}の\p{Script=Han}/u;

export const isTitle = ({ folded }: Phrase): boolean => TITLE.exec(folded)?.[0] === folded;

const hasId = ({ folded }: Phrase): boolean => folded.search(AFTER_NAME) > 0;

/** The name in `【紅の槍】 アオイ (p3p000000) [2018-05-21 18:12:12]`. */
export function bareName(written: Phrase): Phrase {
  const text = written.slice(BEFORE_NAME.exec(written.folded)?.[0].length ?? 0);
  const named = hasId(text) ? text.slice(0, text.folded.search(AFTER_NAME)) : text;
  return isTitle(named) ? named : named.slice(TITLE.exec(named.folded)?.[0].length ?? 0).trim();
}

export function mayBeName(text: Phrase): boolean {
  const name = bareName(text);
  const isPlain = !isSentence(name) && !isFurniture(name) && !/[\d:]/.test(name.folded) && /\p{L}/u.test(name.folded);
  return isPlain && !PAGE_TITLE.test(name.folded) && nameSchema.safeParse(name.raw).success;
}

/** Of the lines above a sheet that has no `キャラ:` line, the one most likely to name it. */
export function nameLineIn(lines: readonly Line[]): Line | undefined {
  const possible = lines.filter(({ text }) => mayBeName(text));
  const untitled = possible.filter(({ text }) => !isTitle(text));
  const underTitle = lines.find((_, at) => lines[at - 1] && isTitle(itemAt(lines, at - 1).text));
  return (
    untitled.find(({ text }) => /^ ?[([]?[a-z\d]+[)\]]/.test(text.folded.slice(text.folded.search(AFTER_NAME)))) ??
    untitled.find((line) => line === underTitle) ??
    (EPITHET.test(untitled[0]?.text.folded ?? "") ? untitled[1] : undefined) ??
    untitled[0] ??
    possible[0]
  );
}
