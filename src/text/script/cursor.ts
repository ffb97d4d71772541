import { fold, type Phrase } from "../../rules/phrase.ts";
import type { Keywords, Spellings } from "../../rules/setting.ts";
import { type Bilingual, bilingual, type Language, listed } from "../language.ts";
import { excerpt, type Problem, problem } from "../problem.ts";

export type { Keywords, Spellings };

export const spell = (spellings: Spellings, language: Language): string => spellings[language === "ja" ? 0 : 1];

interface Expectation {
  readonly label: Bilingual<string>;
  /** The label is itself the text to type, so it can be offered as a completion. */
  readonly literal: boolean;
}

const SEPARATOR = /[ ,、:=;]/;
const INTEGER = /([-−ー‐–]|\+)?(\d+)(?!\d|\.\d)/y;
const QUOTED = /「.*」|『.*』|".*"|“.*”/y;
const BRACKETED = /[[(【〔<]([^\])】〕>]*)[\])】〕>]/y;
const CLOSING_QUOTES: Partial<Record<string, string>> = { "「": "」", "『": "』", "【": "】", "《": "》", '"': '"' };
const MOST_EXPECTATIONS = 14;

const foldedWords = new Map<string, string>();
const MOST_FOLDED_WORDS = 5_000;

/** The same few keywords and names are tried on every line. */
function foldWord(word: string): string {
  if (foldedWords.size > MOST_FOLDED_WORDS) foldedWords.clear();
  if (!foldedWords.has(word)) foldedWords.set(word, fold(word));
  return foldedWords.get(word) ?? "";
}

/**
 * Reads a line from left to right. A method that finds nothing returns undefined, stays where it is and
 * remembers what it looked for, which gives both the error message and the command box's completions.
 */
export class Cursor {
  readonly #phrase: Phrase;
  /** Set it back to an earlier value to try another reading. */
  at = 0;
  #expectedAt = 0;
  #expected: Expectation[] = [];
  /** Where the 】 of each 【 that a keyword began with stands. Undefined while tags are not read. */
  #tagEnds: Set<number> | undefined;

  constructor(phrase: Phrase) {
    this.#phrase = phrase;
  }

  get done(): boolean {
    return this.#next() === this.#phrase.folded.length;
  }

  /** Everything not yet read. */
  rest(): Phrase {
    const rest = this.#phrase.slice(this.#next()).trim();
    this.at = this.#phrase.folded.length;
    return rest;
  }

  /** Lets keywords stand in 【】, as they do in a post. */
  allowTags(): this {
    this.#tagEnds ??= new Set();
    return this;
  }

  /** The keyword with the longest spelling that stands here. */
  keyword<Key extends string>(keywords: Keywords<Key>): Key | undefined {
    const entries = Object.entries(keywords) as [Key, Spellings][];
    const options = entries.map(([, spellings]) => spellings);
    const best = this.#longestFirst(options)[0] ?? this.#inTag(options);
    for (const [, [ja, en]] of entries) this.#expect(bilingual(ja, en), true);
    if (!best) return undefined;
    this.at = best.end;
    return entries[best.index]?.[0];
  }

  /** Every one of `names` that stands here, the longest first, without moving on. */
  candidates(names: readonly string[]): { index: number; end: number }[] {
    for (const name of names) this.#expect(bilingual(name, name), true);
    return this.#longestFirst(names.map((name) => [name]));
  }

  /** As `candidates`, but names in quotes or brackets count too, and come first. */
  mentions(names: readonly string[]): { index: number; end: number }[] {
    const opening = this.#phrase.folded.charAt(this.#next());
    const closing = CLOSING_QUOTES[opening];
    const quoted = closing ? this.#longestFirst(names.map((name) => [opening + name + closing])) : [];
    return [...quoted, ...this.candidates(names)];
  }

  /** The index of the longest of `names` that stands here. */
  name(names: readonly string[]): number | undefined {
    const [best] = this.candidates(names);
    if (best) this.at = best.end;
    return best?.index;
  }

  /** Passes over one of these words, which no message or completion suggests. */
  skip(words: readonly string[]): boolean {
    const [best] = this.#longestFirst([words]);
    if (best) this.at = best.end;
    return best !== undefined;
  }

  /** Matches a sticky (`y`) pattern against the folded text. `label` says what it stands for. */
  pattern(pattern: RegExp, label: Bilingual<string>): RegExpExecArray | undefined {
    this.#expect(label, false);
    pattern.lastIndex = this.#next();
    const found = pattern.exec(this.#phrase.folded);
    if (found) this.at = pattern.lastIndex;
    return found ?? undefined;
  }

  integer(): number | undefined {
    const found = this.pattern(INTEGER, bilingual("数値", "a number"));
    return found && (found[1] && found[1] !== "+" ? 0 - Number(found[2]) : Number(found[2]));
  }

  /** A user's own words, as typed, up to the line's last closing quote. */
  quoted(label: Bilingual<string>): string | undefined {
    const found = this.pattern(QUOTED, label);
    return found && this.#phrase.slice(found.index + 1, this.at - 1).trim().raw;
  }

  /** The folded text between a pair of brackets, as dice are written. */
  bracketed(label: Bilingual<string>): string | undefined {
    return this.pattern(BRACKETED, label)?.[1]?.trim();
  }

  /** Says what stands at the furthest point reached, and what could have stood there. */
  unexpected(): Problem {
    const from = Math.max(this.#expectedAt, this.#next());
    const found = excerpt(this.#phrase.slice(from).trim().raw);
    if (from > this.#expectedAt || this.#expected.length === 0) {
      return problem(
        "extra-text",
        `行末の「${found}」が余分です。`,
        `"${found}" is extra: the line should end before it.`,
      );
    }
    const [ja, en] = [this.#expectedList("ja"), this.#expectedList("en")];
    return found === ""
      ? problem(
          "incomplete-line",
          `行が途中で終わっています。続きに書けるもの：${ja}`,
          `The line stops short. Expected: ${en}`,
        )
      : problem(
          "unreadable",
          `「${found}」が読み取れません。ここに書けるもの：${ja}`,
          `Cannot read "${found}". Expected: ${en}`,
        );
  }

  /** The words that could stand at the furthest point reached, and the text before that point. */
  completions(language: Language): { readonly before: string; readonly words: readonly string[] } {
    const typed = this.#phrase.folded.slice(this.#expectedAt);
    const words = this.#expected.flatMap(({ label, literal }) => {
      const spellings = literal ? [label[language], label.ja, label.en] : [];
      return spellings.find((word) => foldWord(word).startsWith(typed)) ?? [];
    });
    return { before: this.#phrase.slice(0, this.#expectedAt).raw, words: [...new Set(words)] };
  }

  #expectedList(language: Language): string {
    const labels = [...new Set(this.#expected.map(({ label }) => label[language]))];
    return listed(labels.length > MOST_EXPECTATIONS ? [...labels.slice(0, MOST_EXPECTATIONS), "…"] : labels, language);
  }

  #next(): number {
    let next = this.at;
    while (SEPARATOR.test(this.#phrase.folded.charAt(next)) || this.#tagEnds?.has(next)) next++;
    return next;
  }

  #inTag(options: readonly (readonly string[])[]): { index: number; end: number } | undefined {
    const { folded } = this.#phrase;
    const [from, opening] = [this.at, this.#next()];
    const closing = this.#tagEnds && folded[opening] === "【" ? folded.indexOf("】", opening) : -1;
    if (closing < 0) return undefined;
    this.at = opening + 1;
    const [best] = this.#longestFirst(options);
    this.at = from;
    if (best) this.#tagEnds?.add(closing);
    return best;
  }

  #expect(label: Bilingual<string>, literal: boolean): void {
    const next = this.#next();
    if (next > this.#expectedAt) [this.#expectedAt, this.#expected] = [next, []];
    if (next === this.#expectedAt) this.#expected.push({ label, literal });
  }

  #longestFirst(options: readonly (readonly string[])[]): { index: number; end: number }[] {
    const { folded } = this.#phrase;
    const next = this.#next();
    const found: { index: number; end: number }[] = [];
    for (const [index, spellings] of options.entries()) {
      for (const word of spellings.map(foldWord)) {
        // A name may itself begin with a separator.
        const start = SEPARATOR.test(word.charAt(0)) ? folded.indexOf(word, this.at) : next;
        const end = start + word.length;
        const stands = word !== "" && start >= 0 && start <= next && folded.startsWith(word, start);
        if (stands && !/^(?:[a-z]{2}|\d{2})$/.test(folded.slice(end - 1, end + 1))) found.push({ index, end });
      }
    }
    return found.sort((one, other) => other.end - one.end);
  }
}
