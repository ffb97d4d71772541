const CHARACTER = /\s+|[^\s][\p{M}\uFF9E\uFF9F]*/gu;
const INVISIBLE = /[\u200B\u200E\u200F\u2060\uFEFF]/g;
/** Anything but ASCII, its full-width forms, kana, kanji and a lone space, each of which folds to one character. */
const UNEVEN = /[^ -~、-〕ぁ-ゖァ-ヾ一-鿿！-～]| {2}/;

/**
 * Text in two forms at once: `folded` for matching (half-width, lower case, single spaces) and `raw` for
 * showing names as they were typed. Offsets are those of the folded form.
 */
export class Phrase {
  readonly folded: string;
  readonly #source: string;
  /** For each folded offset, the end included, its offset in the source. */
  readonly #offsets: readonly number[];

  private constructor(folded: string, source: string, offsets: readonly number[]) {
    this.folded = folded;
    this.#source = source;
    this.#offsets = offsets;
  }

  static of(text: string): Phrase {
    const source = text.replace(INVISIBLE, "");
    const offsets: number[] = [];
    if (!UNEVEN.test(source)) {
      for (let at = 0; at <= source.length; at++) offsets.push(at);
      return new Phrase(source.normalize("NFKC").toLowerCase(), source, offsets);
    }
    let folded = "";
    for (const { 0: character, index } of source.matchAll(CHARACTER)) {
      const plain = character.trim() === "" ? " " : character.normalize("NFKC").toLowerCase();
      folded += plain;
      for (let unit = 0; unit < plain.length; unit++) offsets.push(index);
    }
    offsets.push(source.length);
    return new Phrase(folded, source, offsets);
  }

  get raw(): string {
    return this.#source.slice(this.#offsets[0], this.#offsets.at(-1));
  }

  /** What stands before it in its line, as typed. */
  get indent(): string {
    return this.#source.slice(0, this.#offsets[0]);
  }

  slice(from: number, to = this.folded.length): Phrase {
    return new Phrase(this.folded.slice(from, to), this.#source, this.#offsets.slice(from, to + 1));
  }

  trim(): Phrase {
    const from = this.folded.length - this.folded.trimStart().length;
    return this.slice(from, Math.max(from, this.folded.trimEnd().length));
  }

  /** The trimmed, non-empty parts between the matches of a global pattern in the folded form. */
  split(separator: RegExp): Phrase[] {
    const parts: Phrase[] = [];
    let from = 0;
    for (const { 0: found, index } of this.folded.matchAll(separator)) {
      parts.push(this.slice(from, index));
      from = index + found.length;
    }
    parts.push(this.slice(from));
    return parts.map((part) => part.trim()).filter((part) => part.folded !== "");
  }
}

export const fold = (text: string): string => Phrase.of(text).folded.trim();
