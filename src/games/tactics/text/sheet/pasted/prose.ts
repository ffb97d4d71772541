import type { Phrase } from "../../../../../rules/phrase.ts";

const SENTENCE = /[。、を]|[.!?…][」』)"]?$|(?:です|ます)$|^(?:\S+ ){5}/;
const CLAUSE = /^(?=.*\p{Script=Han})(?=(?:\P{Script=Hiragana}*\p{Script=Hiragana}){4}).{7,}\p{Script=Hiragana}$/u;
const LONGEST_NAME = 30;
const PAGE_FURNITURE = /©|\(c\) ?\d|copyright|all rights reserved|https?:\/\/|\d{4}[-/年]\d\d?[-/月]\d|\b\d+d\d+\b/;

/** Whether text reads as a description, and not as a name. */
export const isSentence = ({ folded }: Phrase): boolean =>
  folded.length > LONGEST_NAME || SENTENCE.test(folded) || CLAUSE.test(folded);

/** A footer, an address, a date or a roll: what surrounds a sheet on a page or in a post. */
export const isFurniture = ({ folded }: Phrase): boolean => PAGE_FURNITURE.test(folded);
