import { fold } from "../../rules/phrase.ts";
import type { Declared } from "./post-reader.ts";

// What stands beside an action in a tag, whatever the rule set. The patterns are sources, for folded text.

export const TURN =
  "第?[\\d一二三四五六七八九十]+ ?(?:ターン|t(?![a-z])|[巡回手](?=目))目?|(?:ターン|(?<![a-z])t(?:urn)?) ?\\d+";
export const STATED_HP = "(?:残り?)?hp[ :]*-?\\d+(?:/\\d+)?";
export const ARROWS = "→⇒>➡▶►\\uFE0F";
export const TITLE = "(?:さん|くん|君|ちゃん|様|殿)?";
export const TOWARD = "(?:への|に(?:対する|対して|向けて)?|[へを])";
/** A move's name. */
export const QUOTED = /「.*」|『.*』|".*"|“.*”/;

/** A move's name as a declaration, and back. */
export const asCode = (name: string): Declared => [`「${name}」`, `"${name}"`];
export const codeIn = ([ja]: Declared): string | undefined => /^「(.*)」$/.exec(ja)?.[1];

export const FOR_INITIATIVE = ["先攻後攻判定", "先攻・後攻判定", "先後判定", "先攻決め"] as const;

/** The folded words of each name that are in no other: レン is レン・クロウ. */
export function shortNames(names: readonly string[]): string[][] {
  const words = names.map((name) =>
    fold(name)
      .split(/[ ・=]/)
      .filter(Boolean),
  );
  return words.map((own) => own.filter((word) => !words.some((other) => other !== own && other.includes(word))));
}
