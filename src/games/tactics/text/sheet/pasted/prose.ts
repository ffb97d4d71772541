import type { Phrase } from "../../../../../rules/phrase.ts";

const FULL_STOP = /。|[.…][」』)"]?$|(?:です|ます)$/;
const CLAUSE = /[、を]|[!?][」』)"]?$|^(?:\S+ ){5}|する$|(?:[がにで].|\d).+[うくぐすつぬぶむる]$/;
const MOSTLY_KANA = /^(?=.*\p{Script=Han})(?=(?:\P{Script=Hiragana}*\p{Script=Hiragana}){4}).{7,}\p{Script=Hiragana}$/u;
const LONGEST_NAME = 30;
const FOOTER = /©|\(c\) ?\d|copyright|all rights reserved|利用規約|プライバシー/;
const STAMP = /https?:\/\/|\d{4}[-/年]\d\d?[-/月]\d|\b\d+d\d+\b/;

/** Text that no name would be. */
export const isFullSentence = ({ folded }: Phrase): boolean => folded.length > LONGEST_NAME || FULL_STOP.test(folded);

/** Text that reads as a description, though a name may too: `風に舞う`. */
export const isSentence = (text: Phrase): boolean =>
  isFullSentence(text) || CLAUSE.test(text.folded) || MOSTLY_KANA.test(text.folded);

export const isFooter = ({ folded }: Phrase): boolean => FOOTER.test(folded);

/** A footer, an address, a date or a roll: what surrounds a sheet on a page or in a post. */
export const isFurniture = (text: Phrase): boolean => isFooter(text) || STAMP.test(text.folded);
