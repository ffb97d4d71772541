import { fold, Phrase } from "../../../../rules/phrase.ts";
import type { Spellings } from "../../../../rules/setting.ts";
import type { Block, Clause, Condition } from "../sheet/blocks.ts";
import { MAX_AMOUNT } from "../sheet/stats.ts";
import { conditionAt } from "./conditions.ts";
import { blocksOf, LATER_WORDS, takesNumber } from "./later-words.ts";
import { DIGITS, lexicon, matchAt, numberOf, sticky, WORD_END } from "./lexicon.ts";
import { type Effect, type MoreWords, readEffects } from "./read-effects.ts";

/** A word beyond those of 2018: a later one, or a club's. */
export interface Word {
  readonly names: Spellings;
  readonly numbered: boolean;
  readonly share?: boolean;
  readonly times?: boolean;
  /** Undefined for a number that it cannot take. */
  means(amount?: number): readonly Clause[] | undefined;
}

type Gloss = { type: "word"; clauses: readonly Clause[] } | { type: "condition"; condition: Condition };
export type Vocabulary = MoreWords<Gloss>;

export const always = (block: Block): Clause => ({ when: [], block });

export const BUILT_IN_WORDS: readonly Word[] = LATER_WORDS.map((word) => ({
  names: word.names,
  numbered: takesNumber(word),
  share: word.share,
  times: word.times,
  means: (amount) => blocksOf(word, amount)?.map(always),
}));

/** `3`, `：3`, `(3)`, `×3` or `30%` */
const AMOUNT = String.raw` ?(?:(?<open>\()|[:=])? ?(?:\+|(?<times>[×x*]))?(?<digits>${DIGITS})(?<percent>%)?(?<close>\))?`;

/** Of two words that are spelt alike, the earlier one counts. */
export function vocabularyOf(words: readonly Word[], conditions: boolean): Vocabulary {
  const finder = (numbered: boolean, tail: string) => {
    const own = words.filter((word) => word.numbered === numbered).toReversed();
    const names = lexicon(Object.fromEntries(own.map((word, index) => [index, word.names])));
    const pattern = sticky(`(${names.source})${tail}`);
    return (folded: string, at: number): [string, Gloss] | undefined => {
      const match = matchAt(pattern, folded, at);
      if (!match) return undefined;
      const [found, name] = match;
      const { open, times, digits, percent, close } = match.groups ?? {};
      const word = own[Number(names.find(name))];
      if (!word || !open !== !close || (percent && !word.share) || (times && !word.times)) return undefined;
      const clauses = word.means(digits ? numberOf("", digits) : undefined);
      return clauses ? [found, { type: "word", clauses }] : undefined;
    };
  };
  const [numberedAt, plainAt] = [finder(true, AMOUNT), finder(false, WORD_END)];
  return (folded, at) => {
    const [found, condition] = (conditions && conditionAt(folded, at)) || [];
    if (found && condition) return [found, { type: "condition", condition }];
    return numberedAt(folded, at) ?? plainAt(folded, at);
  };
}

export const BUILT_IN = vocabularyOf(BUILT_IN_WORDS, true);

/** One effect as it was written. */
export interface Term {
  readonly raw: string;
  /** The conditions that stand before it, as they were written. */
  readonly under: readonly string[];
  /** Undefined if it is not understood. */
  readonly clauses: readonly Clause[] | undefined;
  /** Whether the game of 2018 has it as it stands. */
  readonly plain: boolean;
}

function clausesOf(effect: Effect): Clause[] | undefined {
  if (effect.type === "unknown" || effect.type === "cost") return undefined;
  const { raw: _, ...block } = effect;
  const amount =
    "trait" in block ? ("amount" in block.trait ? block.trait.amount : 0) : "amount" in block ? block.amount : 0;
  if (Math.abs(amount) > MAX_AMOUNT) return undefined;
  if (block.type !== "modifier") return [always(block)];
  // A bare HP100 may be a cost, a heal or a bonus.
  return block.signed || !block.stats.includes("hp")
    ? [always({ type: "modifier", stats: block.stats, amount })]
    : undefined;
}

/** A condition governs everything after it in the text, unless a later one gives its HP or AP another bound. */
export function readTerms(text: string, vocabulary: Vocabulary): Term[] {
  let governing: { readonly condition: Condition; readonly raw: string }[] = [];
  const terms: Term[] = [];
  const effects = readEffects(Phrase.of(text), vocabulary);
  for (const [index, effect] of effects.entries()) {
    if (effect.type === "condition" && index < effects.length - 1) {
      const joins = effects[index - 1]?.type === "condition";
      governing = [...governing.filter(({ condition }) => joins || condition.pool !== effect.condition.pool), effect];
      continue;
    }
    const [when, under] = [governing.map(({ condition }) => condition), governing.map(({ raw }) => raw)];
    const own = effect.type === "word" ? effect.clauses : effect.type === "condition" ? undefined : clausesOf(effect);
    const clauses = own?.map((clause) => ({ ...clause, when: [...when, ...clause.when] }));
    terms.push({ raw: effect.raw, under, clauses, plain: effect.type !== "word" && when.length === 0 });
  }
  return terms;
}

export const isSpelt = (names: Spellings, name: string): boolean => names.some((each) => fold(each) === fold(name));
