import type { Phrase } from "../../../../../rules/phrase.ts";

const FULL_STOP = /。|[.…][」』)"]?$|(?:です|ます)$/;
const CLAUSE = /[、を]|[!?][」』)"]?$|^(?:\S+ ){5}|する$|(?:[がにで].|\d).+[うくぐすつぬぶむる]$/;
const MOSTLY_KANA = /^(?=.*\p{Script=Han})(?=(?:\P{Script=Hiragana}*\p{Script=Hiragana}){4}).{7,}\p{Script=Hiragana}$/u;
const LONGEST_NAME = 30;
const FOOTER = /©|\(c\) ?\d|copyright|all rights reserved|利用規約|プライバシー/;
const OTHER_HEADING =
  /^[^\p{L}\d]*(?:所持(?:品|アイテム)|持ち物|自己紹介|設定|経歴|外見|性格|口調|[未非](?:活性|装備)\p{L}{0,4})[^\p{L}\d]*$/u;
const STAMP = /https?:\/\/|\d{4}[-/年]\d\d?[-/月]\d|\b\d+d\d+\b/;

/** Text that no name would be. */
export const isFullSentence = ({ folded }: Phrase): boolean => folded.length > LONGEST_NAME || FULL_STOP.test(folded);

/** Text that reads as a description, though a name may too: `風に舞う`. */
export const isSentence = (text: Phrase): boolean =>
  isFullSentence(text) || CLAUSE.test(text.folded) || MOSTLY_KANA.test(text.folded);

export const isFooter = ({ folded }: Phrase): boolean => FOOTER.test(folded);

/** The heading of a part of the page that holds neither skills nor items in use. */
export const isOtherHeading = ({ folded }: Phrase): boolean => OTHER_HEADING.test(folded);

/** A footer, an address, a date or a roll: what surrounds a sheet on a page or in a post. */
export const isFurniture = (text: Phrase): boolean => isFooter(text) || STAMP.test(text.folded);
