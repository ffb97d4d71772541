import { fold, Phrase } from "../../../../rules/phrase.ts";
import type { Spellings } from "../../../../rules/setting.ts";
import { memo } from "../memo.ts";
import { AMOUNT_FIELDS, type Block, type Clause, summed, type Technique, techniqueWith } from "../sheet/blocks.ts";
import type { Sheet, Source } from "../sheet/sheet.ts";
import { isBuff, isStrikeKeyword, type Skill } from "../sheet/skill.ts";
import { type Glossary, wordOf } from "./dictionary.ts";
import { rangeIn } from "./equipment-range.ts";
import { fitsSource, fitterFor } from "./fit.ts";
import { AMOUNT_NAMES, KEYWORD_NAMES, statusNames, TRAIT_NAMES } from "./names.ts";
import { setsCondition } from "./read-effects.ts";
import {
  BUILT_IN,
  BUILT_IN_WORDS,
  isSpelt,
  readTerms,
  type Term,
  type Vocabulary,
  vocabularyOf,
  type Word,
} from "./terms.ts";

// A sheet keeps what the game of 2018 lacks as text. Here that text is read again, with the words of one match.

export interface GlossedSkill {
  /** With everything that applies always. */
  readonly technique: Technique;
  readonly conditional: readonly Clause[];
  /** What was understood beyond the game of 2018. */
  readonly terms: readonly Term[];
}

export interface GlossedSource extends Source {
  readonly terms: readonly Term[];
}

export interface GlossedSheet {
  readonly skills: readonly GlossedSkill[];
  readonly sources: readonly GlossedSource[];
}

interface Reader {
  readonly laterWords: boolean;
  readonly own: readonly Word[];
  /** Null where the match has no more words. */
  readonly vocabulary: Vocabulary | null;
  /** With the later words, whatever the setting. */
  readonly anyWord: Vocabulary;
}

const readerFor = memo(({ laterWords = false, dictionary = [] }: Glossary): Reader => {
  const own = dictionary.map(wordOf);
  const anyWord = own.length > 0 ? vocabularyOf([...own, ...BUILT_IN_WORDS], true) : BUILT_IN;
  const vocabulary = laterWords ? anyWord : own.length > 0 ? vocabularyOf(own, false) : null;
  return { laterWords, own, vocabulary, anyWord };
});

const RESTRICTION = /[【[〔](?:装制|装備制限|requires )[^【[〔】\]〕]*[】\]〕]|^(?:装制|装備制限)[^ 、,【[〔]*/g;

/** 【装制…】 says which weapons a skill goes with, and asks nothing of the players. What stands beside it still counts. */
const withoutRestrictions = (effects: readonly string[]): string[] =>
  effects.flatMap((effect) => {
    const text = Phrase.of(effect);
    if (text.folded.search(RESTRICTION) < 0) return effect;
    return (
      text
        .split(RESTRICTION)
        .map(({ raw }) => raw)
        .join(" ")
        .trim() || []
    );
  });

/** The club's meaning for a word of 2018, which then takes the place of ours. */
function redefined({ own }: Reader, names: Spellings, amount?: number): Term | undefined {
  const word = own.find((each) => each.numbered === (amount !== undefined) && isSpelt(names, each.names[0]));
  return word && { raw: `${word.names[0]}${amount ?? ""}`, under: [], clauses: word.means(amount), plain: false };
}

/** The entry without the words that the club has redefined, and those words. */
function withoutRedefined<Entry extends Skill | Source>(reader: Reader, entry: Entry): [Entry, Term[]] {
  const terms: Term[] = [];
  const stays = (names: Spellings, amount?: number) => {
    const term = redefined(reader, names, amount);
    if (term) terms.push(term);
    return !term;
  };
  const traits = entry.traits.filter((trait) =>
    stays(TRAIT_NAMES[trait.id], "amount" in trait ? trait.amount : undefined),
  );
  if (!("ap" in entry)) return [{ ...entry, traits }, terms];
  const statuses = entry.statuses.filter((status) => stays(statusNames(status)));
  const keywords = entry.keywords.filter((keyword) => stays(KEYWORD_NAMES[keyword]));
  const gone = AMOUNT_FIELDS.filter((field) => entry[field] !== undefined && !stays(AMOUNT_NAMES[field], entry[field]));
  return [
    { ...entry, traits, statuses, keywords, ...Object.fromEntries(gone.map((field) => [field, undefined])) },
    terms,
  ];
}

/** The terms of one item of `byHand`. */
interface Item {
  readonly text: string;
  readonly terms: readonly Term[];
}

/** For one skill or source, and for a sheet. Short words with long definitions could otherwise make millions. */
const MAX_CLAUSES = 200;
const MAX_SHEET_CLAUSES = 2000;

/** Words past the limit are not known, and so stay by hand. */
function rationed(vocabulary: Vocabulary, most: number): Vocabulary {
  let left = most;
  return (folded, at) => {
    const found = left > 0 ? vocabulary(folded, at) : undefined;
    if (found) left -= found[1].type === "word" ? found[1].clauses.length : 1;
    return found;
  };
}

function itemsOf(reader: Reader, byHand: readonly string[], own: readonly Term[], lends: boolean): Item[] {
  const isLent = ({ clauses }: Term) =>
    lends && reader.laterWords && clauses?.some(({ block }) => block.type === "keyword") === true;
  const vocabulary = reader.vocabulary && rationed(reader.vocabulary, MAX_CLAUSES);
  const items = byHand.map((text) => {
    const terms = vocabulary ? readTerms(text, vocabulary) : [];
    // Plain effects that are by hand were put there on purpose.
    return { text, terms: terms.some((term) => !term.plain || isLent(term)) ? terms : [] };
  });
  return [...own.map((term) => ({ text: term.raw, terms: [term] })), ...items];
}

function sorted(items: readonly Item[], fits: (clause: Clause) => boolean): { terms: Term[]; byHand: string[] } {
  const working = new Set(items.flatMap(({ terms }) => terms).filter(({ clauses }) => clauses?.every(fits)));
  const works = (term: Term) => working.has(term);
  const byHand = items.flatMap(({ text, terms }) =>
    terms.some(works)
      ? terms.filter((term) => !works(term)).map(({ under, raw }) => [...under, raw].join("、"))
      : [text],
  );
  return { terms: [...working], byHand };
}

export const clausesIn = (terms: readonly Term[]): Clause[] => terms.flatMap(({ clauses = [] }) => clauses);

const unconditional = (terms: readonly Term[]): Block[] =>
  clausesIn(terms).flatMap(({ when, block }) => (when.length === 0 ? block : []));

/** Whether the block decides how a skill is declared. */
const shapes = (block: Block): boolean =>
  block.type === "amount" || (block.type === "keyword" && !isStrikeKeyword(block.keyword));

function glossSkill(reader: Reader, written: Skill): GlossedSkill {
  const [skill, own] = withoutRedefined(reader, written);
  const items = itemsOf(reader, withoutRestrictions(skill.byHand), own, false);
  const bare: Technique = { ...skill, powers: {}, lends: [] };
  const shaped = unconditional(items.flatMap(({ terms }) => terms))
    .filter(shapes)
    .reduce(techniqueWith, bare);
  const { terms, byHand } = sorted(items, fitterFor(shaped));
  const blocks = summed(unconditional(terms));
  const whole = [...blocks.filter(shapes), ...blocks.filter((block) => !shapes(block))].reduce(techniqueWith, bare);
  const lent = reader.laterWords && isBuff(whole) ? whole.keywords.filter(isStrikeKeyword) : [];
  const keywords = whole.keywords.filter((keyword) => !lent.includes(keyword));
  const technique = { ...whole, keywords, lends: [...whole.lends, ...lent], byHand };
  const lentTerms = lent.flatMap((keyword) => readTerms(KEYWORD_NAMES[keyword][0], () => undefined));
  return {
    technique,
    conditional: clausesIn(terms).filter(({ when }) => when.length > 0),
    terms: [...lentTerms, ...terms],
  };
}

/** In `パッシブ: 復讐30`, what a sheet keeps as the name is the effect. */
function effectsInName({ anyWord }: Reader, { kind, name, modifiers, traits, byHand }: Source): string[] {
  if (kind !== "passive" || Object.keys(modifiers).length + traits.length + byHand.length > 0) return [];
  const isKnown = readTerms(name, anyWord).some(({ clauses, plain }) => clauses && !plain);
  return isKnown || (/[+-]\d/.test(fold(name)) && setsCondition(Phrase.of(name))) ? [name] : [];
}

function glossSource(reader: Reader, written: Source): GlossedSource {
  const [source, own] = withoutRedefined(reader, written);
  const effects = withoutRestrictions([...effectsInName(reader, written), ...source.byHand]).filter(
    (effect) => source.kind !== "equipment" || rangeIn(effect) === undefined,
  );
  const items = itemsOf(reader, effects, own, true);
  return { ...source, ...sorted(items, (clause) => fitsSource(source, clause)) };
}

const NO_GLOSSARY: Glossary = {};

/** The sheet as a match with this glossary plays it. Whatever is left in a `byHand` is still the players' to apply. */
export function glossSheet(
  { skills, sources }: Pick<Sheet, "skills" | "sources">,
  glossary = NO_GLOSSARY,
): GlossedSheet {
  const { vocabulary, ...words } = readerFor(glossary);
  const reader = { ...words, vocabulary: vocabulary && rationed(vocabulary, MAX_SHEET_CLAUSES) };
  return {
    skills: skills.map((skill) => glossSkill(reader, skill)),
    sources: sources.map((source) => glossSource(reader, source)),
  };
}
