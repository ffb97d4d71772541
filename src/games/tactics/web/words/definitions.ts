import { fold } from "../../../../rules/phrase.ts";
import type { TacticsSettings } from "../../engine/model/settings.ts";
import { type Definition, definitionKey, MAX_DEFINITIONS } from "../../engine/words/dictionary.ts";
import { glossSheet } from "../../engine/words/gloss.ts";
import { BUILT_IN, readTerms } from "../../engine/words/terms.ts";

const sameWord = (one: Definition, other: Definition): boolean => definitionKey(one) === definitionKey(other);

export const without = (dictionary: readonly Definition[], gone: Definition): Definition[] =>
  dictionary.filter((each) => !sameWord(each, gone));

/** Each newcomer takes the place of an earlier meaning of its word, or of `replaced`. */
export function including(
  dictionary: readonly Definition[],
  newcomers: readonly Definition[],
  replaced?: Definition,
): Definition[] {
  const renamed = dictionary.map((each) => (replaced && sameWord(each, replaced) ? (newcomers[0] ?? each) : each));
  return [...new Map([...renamed, ...newcomers].map((each) => [definitionKey(each), each])).values()];
}

/** An empty dictionary is left out, so that the settings are as they were before it. */
export const withDictionary = ({ dictionary: _, ...settings }: TacticsSettings, dictionary: Definition[]) =>
  dictionary.length > 0 ? { ...settings, dictionary } : settings;

export const withLaterWords = ({ laterWords: _, ...settings }: TacticsSettings, on: boolean): TacticsSettings =>
  on ? { ...settings, laterWords: true } : settings;

export const notIn = (dictionary: readonly Definition[], definitions: readonly Definition[]): Definition[] =>
  definitions.filter((definition) => !dictionary.some((each) => sameWord(each, definition)));

/** Those of `kept` that the match lacks, has room for, and has a use for on some sheet. */
export function usefulDefinitions({ fighters, dictionary = [] }: TacticsSettings, kept: readonly Definition[]) {
  const spare = notIn(dictionary, kept);
  if (spare.length === 0) return [];
  const glossary = { laterWords: true, dictionary: [...dictionary, ...spare] };
  const used = fighters
    .map((sheet) => glossSheet(sheet, glossary))
    .flatMap(({ skills, sources }) => [...skills, ...sources].flatMap(({ terms }) => terms))
    .map(({ raw }) => ({ kind: "word", name: nameFor(raw), meaning: "" }) as const);
  return spare
    .filter((definition) => used.some((word) => sameWord(word, definition)))
    .slice(0, MAX_DEFINITIONS - dictionary.length);
}

/** The name under which an effect could be defined: 追撃n for 【追撃20】. */
export function nameFor(effect: string): string {
  const unknown = readTerms(effect, BUILT_IN).find(({ clauses }) => !clauses)?.raw ?? effect;
  const bare = unknown.replace(/^[【[〔［]\s*|\s*[】\]〕］]$/g, "");
  const [, word] = /^(.*?\P{Nd})\s?[:=：＝]?\s?[+＋]?\p{Nd}[\p{Nd},，]*[%％]?$/u.exec(bare) ?? [];
  return word === undefined ? bare : `${word.trim()}${/[a-z]$/.test(fold(word)) ? " " : ""}n`;
}
