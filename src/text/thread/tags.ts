import type { Phrase } from "../../rules/phrase.ts";

const OPENINGS: Partial<Record<string, string>> = { "】": "【", "]": "[" };

export interface Tag {
  /** Its brackets' offsets in the line, the end being past the closing one. */
  readonly from: number;
  readonly to: number;
  readonly text: Phrase;
}

/** The outermost tags of a line, in 【】 or in square brackets. A bracket without its partner is only text. */
export function tagsIn(line: Phrase): Tag[] {
  const open: number[] = [];
  const spans: { from: number; to: number }[] = [];
  for (const { 0: bracket, index } of line.folded.matchAll(/[【】[\]]/g)) {
    const opening = OPENINGS[bracket];
    if (!opening) open.push(index);
    else if (line.folded[open.at(-1) ?? -1] === opening) {
      const from = open.pop() ?? 0;
      while ((spans.at(-1)?.from ?? -1) > from) spans.pop();
      spans.push({ from, to: index + 1 });
    }
  }
  return spans.map(({ from, to }) => ({ from, to, text: line.slice(from + 1, to - 1).trim() }));
}

/** Where folded text has a folded name, other than inside a longer word or number. */
export function nameAt(text: string, name: string): number {
  const runsOn = (at: number) => at > 0 && /^(?:[a-z]{2}|\d{2})$/.test(text.slice(at - 1, at + 1));
  let at = text.indexOf(name);
  while (at >= 0 && (runsOn(at) || runsOn(at + name.length))) at = text.indexOf(name, at + 1);
  return at;
}
