import { fold } from "../../../../rules/phrase.ts";
import type { Keywords, Spellings } from "../../../../rules/setting.ts";

/** A vocabulary in the form that a pattern over folded text needs. */
export interface Lexicon<Key extends string> {
  /** Matches any spelling, the longest first, and captures nothing. */
  readonly source: string;
  find(folded: string | undefined): Key | undefined;
}

export function lexicon<Key extends string>(keywords: Keywords<Key>): Lexicon<Key> {
  const entries = Object.entries(keywords) as [Key, Spellings][];
  const keys = new Map(entries.flatMap(([key, spellings]) => spellings.map((word) => [fold(word), key] as const)));
  const words = [...keys.keys()].sort((one, other) => other.length - one.length);
  return {
    source: `(?:${words.map((word) => word.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")).join("|") || "(?!)"})`,
    find: (folded) => keys.get(folded ?? ""),
  };
}

export const MINUS = "[-−ー‐–—]";
/** A comma between a digit and exactly three digits is part of the number. */
export const DIGITS = String.raw`\d+(?:,\d{3}(?!\d))*`;
/** No letter follows, but for a ー that stands for a minus. */
export const WORD_END = String.raw`(?:(?!\p{L})|(?=ー\d))`;

export const sticky = (source: string): RegExp => new RegExp(source, "uy");

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

export function numberOf(sign: string | undefined, digits = ""): number {
  const amount = Number(digits.replaceAll(",", ""));
  return sign && sign !== "+" && sign !== "±" ? 0 - amount : amount;
}
