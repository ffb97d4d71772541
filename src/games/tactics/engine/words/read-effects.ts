import type { Phrase } from "../../../../rules/phrase.ts";
import type { Keyword } from "../sheet/skill.ts";
import type { Stat } from "../sheet/stats.ts";
import type { Status } from "../sheet/statuses.ts";
import type { Trait } from "../sheet/traits.ts";
import { CONDITION_ENDING, statesCondition } from "./conditions.ts";
import { LATER_WORDS } from "./later-words.ts";
import { DIGITS, lexicon, MINUS, matchAt, numberOf, sticky, WORD_END } from "./lexicon.ts";
import { AMOUNT_NAMES, type AmountEffect, KEYWORD_NAMES, STAT_NAMES, STATUS_NAMES, TRAIT_NAMES } from "./names.ts";

type Meaning =
  | { readonly type: "cost"; readonly amount: number }
  | { readonly type: "modifier"; readonly stats: readonly Stat[]; readonly amount: number; readonly signed: boolean }
  | { readonly type: "amount"; readonly field: AmountEffect; readonly amount: number }
  | { readonly type: "status"; readonly status: Status }
  | { readonly type: "keyword"; readonly keyword: Keyword }
  | { readonly type: "trait"; readonly trait: Trait }
  | { readonly type: "unknown" };

/** One effect of a skill, or of a piece of equipment, with its text as typed. */
export type Effect = Meaning & { readonly raw: string };

const STATS = lexicon(STAT_NAMES);
const AMOUNTS = lexicon(AMOUNT_NAMES);
const STATUSES = lexicon(STATUS_NAMES);
const KEYWORDS = lexicon(KEYWORD_NAMES);
const TRAITS = lexicon(TRAIT_NAMES);

const COLON = " ?[:=]? ?";
const COST = sticky(`(?:消費 ?ap|ap ?消費|ap cost|cost|ap)${COLON}(${DIGITS})|(${DIGITS}) ?ap${WORD_END}`);
const NUMBERED = sticky(String.raw`(${AMOUNTS.source}|${TRAITS.source})${COLON}\+?(${DIGITS})`);
const STAT_LIST = `${STATS.source}(?:[・/&]${STATS.source}){0,13}`;
const MODIFIER = sticky(`(${STAT_LIST})${COLON}(?:([+±]|${MINUS}) ?)?(${DIGITS})`);
const WORD = sticky(lexicon({ ...STATUS_NAMES, ...KEYWORD_NAMES, ...TRAIT_NAMES }).source + WORD_END);
const TAG = sticky(String.raw`[【[〔]([^【[〔】\]〕]*)[】\]〕]`);

const SEPARATOR = /[、,:;/・|。]/;
const GAP = /[ 、,:;/・|。]/;
const TRAILING_GAP = /(?<![ 、,:;/・|。])[ 、,:;/・|。]+$/;
const OPENING = /[(「『【[〔]/;
const CLOSING = /[)」』】\]〕]/;
const CONDITIONS = new RegExp(`${CONDITION_ENDING}[)」】\\]〕]? ?`, "gu");
const ONLY_CONDITION = new RegExp(
  `${CONDITION_ENDING}$|^(?:if|when|while|unless) [^,]*$|^[ha]p ?[<>≤≦≥≧][^、,:]*%$`,
  "u",
);
const LATER_WORD = sticky(lexicon(Object.fromEntries(LATER_WORDS.map(({ names }) => [names[0], names]))).source);
/** Brackets after an effect qualify that effect alone. */
const ASIDE = /(?<=.)\([^()]*\)?/g;
/** In `効果：AP30`, the cost is a field of its own. */
const LAST_COST = new RegExp(`[:/|] ?(?:${COST.source})$`, "u");

/** Whether the prose is a condition, or one with its first effect: `瀕死の時`, `HP50%以下で命中+20`. */
export function setsCondition(prose: Phrase): boolean {
  const folded = prose.folded.replace(ASIDE, (aside) => "(".repeat(aside.length));
  const governs = (end: number) =>
    end === folded.length ||
    /[ )」】\]〕]/.test(folded.charAt(end - 1)) ||
    matchAt(LATER_WORD, folded, end) !== null ||
    effectAt(prose, end) !== undefined;
  return (
    statesCondition(folded) ||
    [...folded.matchAll(CONDITIONS)].some(({ 0: found, index }) => governs(index + found.length))
  );
}

/** Everything after a condition depends on it, and stays with it. `from` is where the condition's own prose ends. */
function governedEnd(folded: string, from: number): number {
  const line = folded.replace(TRAILING_GAP, "");
  const cost = line.search(LAST_COST);
  return cost > from ? line.slice(0, cost).replace(TRAILING_GAP, "").length : line.length;
}

function wordMeaning(word: string): Meaning | undefined {
  const [status, keyword, id] = [STATUSES.find(word), KEYWORDS.find(word), TRAITS.find(word)];
  if (status) return { type: "status", status };
  if (keyword) return { type: "keyword", keyword };
  return id && id !== "regeneration" && id !== "recharge" ? { type: "trait", trait: { id } } : undefined;
}

function numberedMeaning(word: string | undefined, amount: number): Meaning | undefined {
  const [field, id] = [AMOUNTS.find(word), TRAITS.find(word)];
  if (field) return { type: "amount", field, amount };
  return id === "regeneration" || id === "recharge" ? { type: "trait", trait: { id, amount } } : undefined;
}

function meaningAt(text: string, at: number): [found: string, meaning: Meaning | undefined] {
  const cost = matchAt(COST, text, at);
  if (cost) return [cost[0], { type: "cost", amount: numberOf("", cost[1] ?? cost[2]) }];
  const numbered = matchAt(NUMBERED, text, at);
  if (numbered) return [numbered[0], numberedMeaning(numbered[1], numberOf("", numbered[2]))];
  const [modifier, labels = "", sign, digits] = matchAt(MODIFIER, text, at) ?? [];
  if (modifier) {
    const stats = labels.split(/[・/&]/).flatMap((label) => STATS.find(label) ?? []);
    return [modifier, { type: "modifier", stats, amount: numberOf(sign, digits), signed: sign !== undefined }];
  }
  const word = matchAt(WORD, text, at)?.[0] ?? "";
  return [word, wordMeaning(word)];
}

/** Words that only some matches know. They outrank the rest. */
export type MoreWords<More> = (folded: string, at: number) => [found: string, meaning: More] | undefined;
type Typed = { readonly type: string };
type Read<More> = Effect | (More & { readonly raw: string });

/** The known effect, or the tag of any kind, that stands at `at`. */
export function effectAt<More extends Typed = never>(
  text: Phrase,
  at: number,
  more?: MoreWords<More>,
): { effects: Read<More>[]; end: number } | undefined {
  const tag = matchAt(TAG, text.folded, at);
  if (tag) {
    const end = at + tag[0].length;
    const inside = readEffects(text.slice(at + 1, end - 1), more);
    if (inside.every(({ type }) => type !== "unknown")) return { effects: inside, end };
    // A tag that is only a condition governs what follows, and is read as prose is.
    if (ONLY_CONDITION.test(tag[1]?.trim() ?? "")) return undefined;
    return { effects: [{ type: "unknown", raw: text.slice(at, end).raw }], end };
  }
  const [found, meaning] = more?.(text.folded, at) ?? meaningAt(text.folded, at);
  const end = at + found.length;
  return meaning && { effects: [{ ...meaning, raw: text.slice(at, end).raw }], end };
}

/** Where the prose that begins at `from` ends: at a separator outside brackets and numbers. */
function proseEnd(folded: string, from: number): number {
  let depth = 0;
  for (let at = from; at < folded.length; at++) {
    const character = folded.charAt(at);
    if (OPENING.test(character)) depth++;
    else if (CLOSING.test(character)) depth = Math.max(0, depth - 1);
    else if (depth === 0 && SEPARATOR.test(character) && !/^\d[,/]\d/.test(folded.slice(at - 1, at + 2))) return at;
  }
  return folded.length;
}

/**
 * Reads up to the next separator. A known word inside prose is part of the prose (`HP半分以下で【必殺】`), so only
 * the tags and numbers that stand apart before it are taken.
 */
function readSegment<More extends Typed>(
  text: Phrase,
  from: number,
  more?: MoreWords<More>,
): { effects: Read<More>[]; end: number } {
  const { folded } = text;
  const effects: Read<More>[] = [];
  let sure = { count: 0, end: from };
  let at = from;
  for (let next = effectAt(text, at, more); next; next = effectAt(text, at, more)) {
    effects.push(...next.effects);
    const spaced = folded[next.end] === " ";
    at = next.end + (spaced ? 1 : 0);
    if (at === folded.length || SEPARATOR.test(folded.charAt(at))) return { effects, end: at };
    if (spaced && /[\d】\]〕]/.test(folded.charAt(next.end - 1)) && !/[(%]/.test(folded.charAt(at))) {
      sure = { count: effects.length, end: at };
    }
  }
  const stop = proseEnd(folded, at);
  const end = setsCondition(text.slice(sure.end, stop).trim()) ? governedEnd(folded, stop) : stop;
  const raw = text.slice(sure.end, end).trim().raw.replaceAll("\t", " ");
  return { effects: [...effects.slice(0, sure.count), { type: "unknown", raw }], end };
}

/** Every part of the text comes back, as a known effect or as an unknown one. */
export function readEffects<More extends Typed = never>(text: Phrase, more?: MoreWords<More>): Read<More>[] {
  const effects: Read<More>[] = [];
  for (let at = 0; at < text.folded.length; at++) {
    if (GAP.test(text.folded.charAt(at))) continue;
    const segment = readSegment(text, at, more);
    effects.push(...segment.effects);
    at = segment.end;
  }
  return effects;
}
